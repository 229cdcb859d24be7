/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"

GQuark
wg_error_quark (void)
{
  return g_quark_from_static_string ("wg-error");
}

GQuark
wg_refusal_quark (void)
{
  return g_quark_from_static_string ("wg-refusal");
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
