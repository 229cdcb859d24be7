/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-grid.h"
#include "wg-word-list.h"

/* Fills @grid, already initialised, with letters that are rich in core words and have every
 * tile on one. After bounded effort it fails with WG_ERROR_NO_DEAL. */
gboolean wg_clash_deal (WgClashGrid *grid, const WgWordList *words, GRand *rand, GError **error);
