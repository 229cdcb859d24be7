/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-day.h"

#include "wg-text.h"

#include <string.h>

static WgDay
from_parts (int year, int month, int day)
{
  GDate date;

  if (!g_date_valid_dmy (day, month, year))
    return WG_NO_DAY;
  g_date_clear (&date, 1);
  g_date_set_dmy (&date, day, month, year);
  return (WgDay) g_date_get_julian (&date);
}

static GDate
to_date (WgDay day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return date;
}

WgDay
wg_day_of (GDateTime *time)
{
  return from_parts (g_date_time_get_year (time), g_date_time_get_month (time),
                     g_date_time_get_day_of_month (time));
}

WgDay
wg_day_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return wg_day_of (now);
}

WgDay
wg_day_parse (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "-", 3);
  int year = 0, month = 0, day = 0;

  if (g_strv_length (parts) != 3 || strlen (parts[0]) != 4
      || !wg_text_to_int (parts[0], 1, 9999, &year) || !wg_text_to_int (parts[1], 1, 12, &month)
      || !wg_text_to_int (parts[2], 1, 31, &day))
    return WG_NO_DAY;
  return from_parts (year, month, day);
}

char *
wg_day_format (WgDay day, const char *pattern)
{
  GDate date = to_date (day);
  g_autoptr (GDateTime) time = g_date_time_new_utc (
      g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date), 0, 0, 0);
  char *text = g_date_time_format (time, pattern);

  return text != NULL ? text : wg_day_to_string (day);
}

char *
wg_day_to_string (WgDay day)
{
  GDate date = to_date (day);

  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                          g_date_get_day (&date));
}
