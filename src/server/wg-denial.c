/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-denial.h"

GQuark
wg_denial_quark (void)
{
  return g_quark_from_static_string ("wg-denial");
}

const char *
wg_denial_get_code (const GError *error)
{
  static const char *const codes[] = {
    [WG_DENIAL_BAD_MESSAGE] = "bad-message", [WG_DENIAL_STALE] = "stale",
    [WG_DENIAL_NO_ROOM] = "no-room",         [WG_DENIAL_BAD_TOKEN] = "bad-token",
    [WG_DENIAL_BAD_NAME] = "bad-name",       [WG_DENIAL_NAME_TAKEN] = "name-taken",
    [WG_DENIAL_LOCKED] = "locked",           [WG_DENIAL_ROOM_FULL] = "room-full",
    [WG_DENIAL_SERVER_FULL] = "server-full", [WG_DENIAL_TOO_MANY_TRIES] = "too-many-tries",
    [WG_DENIAL_NOT_JOINED] = "not-joined",   [WG_DENIAL_NOT_HOST] = "not-host",
    [WG_DENIAL_NOT_NOW] = "not-now",         [WG_DENIAL_BAD_VALUE] = "bad-value",
  };

  return codes[error->domain == WG_DENIAL ? error->code : WG_DENIAL_BAD_VALUE];
}
