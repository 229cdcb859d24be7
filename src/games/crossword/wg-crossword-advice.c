/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-advice.h"

#include "wg-generator.h"
#include "wg-player.h"

#include <string.h>

#define ENDGAME_POSITIONS 25000000
#define ENDGAME_MILLIS 1000

static WgCrosswordOption
get_option (const WgTurn *turn, const WgPlay *play)
{
  return (WgCrosswordOption){ wg_lines_get_move (&turn->layout->lines, &turn->rack, play),
                              play->points, play->value };
}

GArray *
wg_crossword_rank (const WgCrosswordOutlook *outlook,
                   const WgWordList *words,
                   gboolean family,
                   guint max)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (WgCrosswordOption));
  g_autofree WgLayout *layout = wg_layout_allocate (1);
  g_autoptr (GArray) plays = NULL;
  WgTurn turn;

  wg_turn_init (&turn, wg_lexicon_get (words, family), layout, outlook);
  plays = wg_turn_rank (&turn, max);
  for (guint i = 0; i < plays->len; i++)
    {
      WgCrosswordOption option = get_option (&turn, &g_array_index (plays, WgPlay, i));

      g_array_append_val (options, option);
    }
  return options;
}

static void
count_play (const WgPlay *play, gpointer user_data)
{
  WgCrosswordCensus *census = user_data;

  census->count++;
  census->sum += play->points;
  census->best = MAX (census->best, play->points);
}

WgCrosswordCensus
wg_crossword_count_plays (const WgCrosswordOutlook *outlook,
                          const WgWordList *words,
                          gboolean family)
{
  const WgLexicon *lexicon = wg_lexicon_get (words, family);
  WgSortedRack rack = wg_sorted_rack_from_tiles (&outlook->rack);
  WgCrosswordCensus census = { 0 };
  WgLines lines;
  WgWorth worth;

  wg_lines_init (&lines, lexicon, &outlook->board);
  wg_worth_init_plain (&worth, &rack);
  wg_generate_plays (lexicon, &lines, &worth, count_play, &census);
  return census;
}

static gboolean
is_shifted (const WgPlay *a, const WgPlay *b)
{
  return a->kind == WG_CROSSWORD_MOVE_PLAY && b->kind == a->kind && a->line == b->line
         && a->part == b->part && a->points == b->points
         && memcmp (a->pieces, b->pieces, wg_bits_count (a->part)) == 0;
}

/* An opening word often scores alike from several squares, and would fill the list. */
static GArray *
rank_distinct (const WgTurn *turn, guint max)
{
  GArray *plays = wg_turn_rank (turn, max * WG_CROSSWORD_RACK_SIZE);
  WgPlay *all = (WgPlay *) plays->data;
  guint n_kept = 0;

  for (guint i = 0; i < plays->len && n_kept < max; i++)
    {
      guint kept = 0;

      while (kept < n_kept && !is_shifted (&all[kept], &all[i]))
        kept++;
      if (kept == n_kept)
        all[n_kept++] = all[i];
    }
  return g_array_set_size (plays, n_kept);
}

gboolean
wg_crossword_advise (const WgCrosswordOutlook *outlook,
                     const WgWordList *words,
                     const WgCrosswordMove *played,
                     int points,
                     GCancellable *cancellable,
                     WgCrosswordAdvice *advice)
{
  g_autofree WgLayout *layout = wg_layout_allocate (1);
  g_autoptr (WgEndgame) endgame = NULL;
  g_autoptr (GArray) best = NULL;
  WgBudget budget;
  WgWorth worth;
  WgTurn turn;
  WgPlay play;

  wg_turn_init (&turn, wg_lexicon_get (words, TRUE), layout, outlook);
  wg_turn_get_worth (&turn, &worth);
  play = wg_play_from_move (&turn.rack, played, points);
  play.value = points * WG_POINT + worth.after[play.part];

  wg_budget_init (&budget, ENDGAME_POSITIONS, ENDGAME_MILLIS, cancellable);
  if (played->kind != WG_CROSSWORD_MOVE_SWAP)
    endgame = wg_turn_new_endgame (&turn, &budget);
  best = endgame != NULL ? wg_endgame_rank (endgame, WG_CROSSWORD_ADVISED_MOVES, &play)
                         : rank_distinct (&turn, WG_CROSSWORD_ADVISED_MOVES);

  *advice =
      (WgCrosswordAdvice){ .n_best = (int) best->len,
                           .played = { *played, points, play.value },
                           .cost = MAX (g_array_index (best, WgPlay, 0).value - play.value, 0),
                           .is_endgame = endgame != NULL };
  for (guint i = 0; i < best->len; i++)
    advice->best[i] = get_option (&turn, &g_array_index (best, WgPlay, i));
  return !g_cancellable_is_cancelled (cancellable);
}

gboolean
wg_crossword_solve (const WgCrosswordPosition *position,
                    const WgWordList *words,
                    gboolean family,
                    int millis,
                    int *gain,
                    GArray *line)
{
  const WgSortedRack racks[] = { wg_sorted_rack_from_tiles (&position->racks[0]),
                                 wg_sorted_rack_from_tiles (&position->racks[1]) };
  const WgLexicon *lexicon = wg_lexicon_get (words, family);
  g_autofree WgLayout *layout = wg_layout_allocate (1);
  g_autoptr (WgEndgame) endgame = NULL;
  WgBudget budget;

  wg_layout_init (layout, lexicon, &position->board);
  wg_budget_init (&budget, WG_UNLIMITED, millis, NULL);
  endgame = wg_endgame_new (lexicon, layout, racks, position->passes, &budget);
  for (gboolean goes_on = TRUE; goes_on && !budget.is_exhausted;)
    {
      g_autoptr (GArray) best = wg_endgame_rank (endgame, 1, NULL);
      WgCrosswordMove move;

      if (line->len == 0)
        *gain = g_array_index (best, WgPlay, 0).value / WG_POINT;
      goes_on = wg_endgame_advance (endgame, &g_array_index (best, WgPlay, 0), &move);
      g_array_append_val (line, move);
    }
  return !budget.is_exhausted;
}
