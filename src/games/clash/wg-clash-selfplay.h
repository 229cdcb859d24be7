/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-position.h"
#include "wg-selfplay.h"

/* Plays single grids. Fails if the list gives no deal. */
gboolean wg_clash_selfplay_run (const WgSelfplay *self, WgDuelTally *tally, GError **error);
