/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"

GQuark
wg_error_quark (void)
{
  return g_quark_from_static_string ("wg-error");
}

typedef struct
{
  GStrv words;
} WgRefusalPrivate;

static void
wg_refusal_private_init (WgRefusalPrivate *self)
{
  self->words = NULL;
}

static void
wg_refusal_private_copy (const WgRefusalPrivate *self, WgRefusalPrivate *copy)
{
  copy->words = g_strdupv (self->words);
}

static void
wg_refusal_private_clear (WgRefusalPrivate *self)
{
  g_strfreev (self->words);
}

G_DEFINE_EXTENDED_ERROR (WgRefusal, wg_refusal)

void
wg_refusal_set_words (GError *error, const char *const *words)
{
  wg_refusal_get_private (error)->words = g_strdupv ((char **) words);
}

const char *const *
wg_refusal_get_words (const GError *error)
{
  return error->domain == WG_REFUSAL ? (const char *const *) wg_refusal_get_private (error)->words
                                     : NULL;
}

const char *
wg_refusal_get_code (const GError *error)
{
  static const char *const codes[] = {
    [WG_REFUSAL_GAME_OVER] = "game-over",
    [WG_REFUSAL_NOT_YOUR_TURN] = "not-your-turn",
    [WG_REFUSAL_STALE] = "stale",
    [WG_REFUSAL_NOT_OFFERED] = "not-offered",
    [WG_REFUSAL_TILE_TWICE] = "tile-twice",
    [WG_REFUSAL_NOT_TOUCHING] = "not-touching",
    [WG_REFUSAL_TOO_SHORT] = "too-short",
    [WG_REFUSAL_TOO_LONG] = "too-long",
    [WG_REFUSAL_NOT_A_WORD] = "not-a-word",
    [WG_REFUSAL_ALREADY_PLAYED] = "already-played",
    [WG_REFUSAL_NOT_ON_RACK] = "not-on-rack",
    [WG_REFUSAL_OCCUPIED] = "occupied",
    [WG_REFUSAL_NOT_IN_LINE] = "not-in-line",
    [WG_REFUSAL_GAP] = "gap",
    [WG_REFUSAL_MISSES_STAR] = "misses-star",
    [WG_REFUSAL_BAG_TOO_SMALL] = "bag-too-small",
  };

  return error != NULL && error->domain == WG_REFUSAL ? codes[error->code] : NULL;
}
