/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-device.h"

#include <glib/gi18n.h>

static const char *const kinds[] = {
  [WG_DEVICE_PHONE] = "phone", [WG_DEVICE_OWN_SCREEN] = "own-screen", [WG_DEVICE_SHARED] = "shared",
  [WG_DEVICE_MAIN] = "main",   [WG_DEVICE_SPECTATOR] = "spectator",
};

gboolean
wg_device_is_player (const WgDevice *self)
{
  return self->kind != WG_DEVICE_MAIN && self->kind != WG_DEVICE_SPECTATOR;
}

char *
wg_device_dup_title (const WgDevice *self)
{
  if (self->names[0] != NULL)
    return g_strjoinv (", ", self->names);
  return g_strdup (self->kind == WG_DEVICE_MAIN ? _ ("Main screen") : _ ("Spectator"));
}

const char *
wg_device_kind_to_string (WgDeviceKind kind)
{
  return kinds[kind];
}

gboolean
wg_device_kind_parse (const char *text, WgDeviceKind *kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_strcmp0 (kinds[i], text) == 0)
      {
        *kind = (WgDeviceKind) i;
        return TRUE;
      }
  return FALSE;
}
