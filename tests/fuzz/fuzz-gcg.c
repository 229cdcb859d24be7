/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-deal.h"
#include "wg-fuzz.h"
#include "wg-gcg.h"

#include <string.h>

/* Not the lines that settle the end, which take more room where a record's sums are nonsense. */
static int
count_moves (const WgCrosswordHistory *history)
{
  int count = 0;

  for (guint i = 0; i < history->turns->len; i++)
    count += wg_crossword_turn_is_move (wg_crossword_history_get_turn (history, i));
  return count;
}

/* What WordGrid writes of a record, it must read as the same game. */
static void
check_rewriting (const WgCrosswordHistory *history)
{
  g_autofree char *text = wg_gcg_format (history);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (WgCrosswordHistory) again = wg_gcg_parse (bytes, history->language, &error);

  wg_fuzz_check_text (text);
  g_assert_no_error (error);
  g_assert_cmpint (count_moves (again), ==, count_moves (history));
  g_assert_cmpmem (again->scores, sizeof again->scores, history->scores, sizeof history->scores);
}

void
wg_fuzz (const char *text, gsize size)
{
  const WgReviewer *reviewer = wg_deal_find_game ("crossword", NULL)->reviewer;
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (WgCrosswordHistory) history = wg_gcg_parse (bytes, NULL, &error);
  g_autofree char *path = NULL;
  WgStudy *study;

  if (history == NULL)
    {
      wg_fuzz_check_error (error);
      return;
    }
  check_rewriting (history);

  /* Naming the list keeps the review from any file that the record names. */
  wg_fuzz_get_words (history->language);
  path = wg_fuzz_write ("record.gcg", text, size);
  study = reviewer->study_record (path, &(WgWordsWanted){ .list = "normal" }, &error);
  g_assert_no_error (error);
  wg_fuzz_use_study (reviewer, study);
}
