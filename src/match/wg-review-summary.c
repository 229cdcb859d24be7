/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-review-summary.h"

#include "wg-review.h"

#include <glib/gi18n.h>

typedef struct
{
  int n_turns;
  int n_unknown;
  int n_judged;
  int n_best;
  int cost;
  int worst; /* a turn */
} Tally;

static Tally
count (const WgJudgement *turns, int n_turns, int seat)
{
  Tally tally = { 0 };

  for (int turn = 0; turn < n_turns; turn++)
    {
      if (turns[turn].facts.seat != seat)
        continue;
      tally.n_turns++;
      tally.n_unknown += !turns[turn].facts.can_be_judged;
      if (turns[turn].cost == WG_NO_COST)
        continue;
      if (tally.n_judged++ == 0 || turns[turn].cost > turns[tally.worst].cost)
        tally.worst = turn;
      tally.n_best += turns[turn].cost == 0;
      tally.cost += turns[turn].cost;
    }
  return tally;
}

static void
tell_play (const Tally *tally, int worst_cost, GPtrArray *lines)
{
  int mean = (tally->cost + tally->n_judged / 2) / tally->n_judged;

  g_ptr_array_add (lines,
                   g_strdup_printf (ngettext ("Best move in %d of %d turn",
                                              "Best move in %d of %d turns", tally->n_judged),
                                    tally->n_best, tally->n_judged));
  if (mean > 0)
    g_ptr_array_add (
        lines,
        g_strdup_printf (ngettext ("Cost: %d point a turn", "Cost: %d points a turn", mean), mean));
  if (worst_cost >= WG_MISS_COST)
    /* Translators: the cost in points, and the number of the turn. */
    g_ptr_array_add (
        lines, g_strdup_printf (_ ("Biggest miss: %d, on turn %d"), worst_cost, tally->worst + 1));
}

void
wg_review_summarize (const WgJudgement *turns, int n_turns, WgScene *scene)
{
  for (int seat = 0; seat < scene->n_players; seat++)
    {
      Tally tally = count (turns, n_turns, seat);
      g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);

      if (tally.n_turns == 0)
        g_ptr_array_add (lines, g_strdup (_ ("Had no turn")));
      else if (tally.n_judged + tally.n_unknown < tally.n_turns)
        g_ptr_array_add (lines, g_strdup (_ ("Looking for the best moves…")));
      else if (tally.n_judged > 0)
        tell_play (&tally, turns[tally.worst].cost, lines);
      if (tally.n_unknown > 0)
        g_ptr_array_add (lines,
                         g_strdup_printf (ngettext ("%d turn with unknown tiles",
                                                    "%d turns with unknown tiles", tally.n_unknown),
                                          tally.n_unknown));
      scene->players[seat].reckoning =
          wg_scene_take (scene, g_strjoinv ("\n", (GStrv) lines->pdata));
    }
}
