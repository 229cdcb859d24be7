/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <adwaita.h>

/* Definitions that float over the table. It never takes the focus, so play goes on under it.
 * Its "valign" says which edge of the board is away from the cursor. Signal: "closed". */
#define WG_TYPE_DEFINITION_CARD (wg_definition_card_get_type ())
G_DECLARE_FINAL_TYPE (WgDefinitionCard, wg_definition_card, WG, DEFINITION_CARD, AdwBin)

/* Hides while @definitions is NULL. */
void wg_definition_card_show (WgDefinitionCard *self, GPtrArray *definitions, const WgScene *scene);
