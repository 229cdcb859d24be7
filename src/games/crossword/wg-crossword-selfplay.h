/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-selfplay.h"

gboolean wg_crossword_selfplay_run (const WgSelfplay *self, WgDuelTally *tally, GError **error);
