/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-history.h"

/* The score sheet, the board and the line of scores. Totals that do not add up are noted on
 * standard error. */
void wg_history_print (const WgCrosswordHistory *history);
