/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-streak.h"

/* The most grids that can be played under a wrong clock, and still be counted as the right days. */
#define LONGEST_DETOUR 60

static void
keep (GHashTable *kept, WgDay day)
{
  g_hash_table_add (kept, GINT_TO_POINTER (day));
}

static gboolean
is_kept (GHashTable *kept, WgDay day)
{
  return g_hash_table_contains (kept, GINT_TO_POINTER (day));
}

/* Someone who has played a grid for each day since an earlier one has missed none, whatever dates
 * the clock gave those grids. */
static void
bridge (GHashTable *kept, const WgDay *earlier, int n_earlier, WgDay day)
{
  for (int back = 1; back <= MIN (n_earlier, LONGEST_DETOUR); back++)
    {
      WgDay from = earlier[n_earlier - back];

      if (day - from <= back && !is_kept (kept, from + 1))
        for (WgDay between = from + 1; between < day; between++)
          keep (kept, between);
    }
}

static int
measure_run (GHashTable *kept, WgDay day)
{
  WgDay first = day, after = day;

  while (is_kept (kept, first - 1))
    first--;
  while (is_kept (kept, after))
    after++;
  return after - first;
}

int
wg_streak_count (const WgDay *days, int n_days, WgDay today)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < n_days; i++)
    {
      bridge (kept, days, i, days[i]);
      keep (kept, days[i]);
    }
  if (!is_kept (kept, today))
    bridge (kept, days, n_days, today);
  /* The last grid is in the future if the clock has gone back. */
  return MAX (measure_run (kept, today),
              n_days > 0 && days[n_days - 1] > today ? measure_run (kept, days[n_days - 1]) : 0);
}
