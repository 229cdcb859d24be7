/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A date in the calendar, counted as g_date_get_julian() does, so that days can be subtracted. */
typedef int WgDay;

#define WG_NO_DAY 0

/* Where the user is. */
WgDay wg_day_today (void);
WgDay wg_day_of (GDateTime *time);
/* From "2026-12-25"; WG_NO_DAY for anything else. */
WgDay wg_day_parse (const char *text);
/* @pattern is that of g_date_time_format(). */
char *wg_day_format (WgDay day, const char *pattern);
/* "2026-12-25", in every locale. */
char *wg_day_to_string (WgDay day);
