/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* What the TV shows: the application's open game, or a welcome while there is none. */
#define WG_TYPE_TV_STAGE (wg_tv_stage_get_type ())
G_DECLARE_FINAL_TYPE (WgTvStage, wg_tv_stage, WG, TV_STAGE, AdwBin)
