/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-house-words.h"

#include <adwaita.h>

/* The house words under one rule, with a field for more.
 * Signal: "changed" (const WgHouseWords *), once a change made here is on disk. */
#define WG_TYPE_HOUSE_GROUP (wg_house_group_get_type ())
G_DECLARE_FINAL_TYPE (WgHouseGroup, wg_house_group, WG, HOUSE_GROUP, AdwPreferencesGroup)

/* @verb is for the button beside the field. */
WgHouseGroup *wg_house_group_new (WgHouseRule rule, const char *field_name, const char *verb);
void wg_house_group_show (WgHouseGroup *self, const WgHouseWords *house);
