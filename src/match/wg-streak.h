/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-day.h"

/* The days in a row with a finished daily grid, up to @today or, while today's can still be
 * played, to yesterday. @days are in the order that they were played in. */
int wg_streak_count (const WgDay *days, int n_days, WgDay today);
