/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-player.h"

#include "wg-amateur.h"
#include "wg-simulator.h"

static const WgAmateur beginner = { WG_TIER_CORE, WG_TIER_CORE, .max_length = 5, .glances = 2 };
static const WgAmateur casual = { WG_TIER_CORE, WG_TIER_EASY, .max_length = WG_MAX_WORD_LENGTH,
                                  .glances = 110 };

/* Counted, so that a seed repeats a game unless the machine is slow enough to meet the clock. */
typedef struct
{
  gint64 rollouts;
  gint64 positions;
  int millis;
} Effort;

/* A longer look needs more rollouts to be as sure. It is taken with this much time. */
#define MILLIS_FOR_LONG_LOOK 400

static const Effort expert_effort = { 30000, 60000000, 2000 };
static const Effort hint_effort = { 6000, 10000000, 300 };

WgEndgame *
wg_turn_new_endgame (const WgTurn *turn, WgBudget *budget)
{
  const WgSortedRack racks[] = { turn->rack, wg_sorted_rack_from_tiles (&turn->unseen) };

  if (turn->bag_size > 0 || turn->n_rivals != 1 || racks[0].size == 0 || racks[1].size == 0
      || wg_tiles_count (&turn->unseen) != turn->rival_tiles)
    return NULL;
  return wg_endgame_new (turn->lexicon, turn->layout, racks, turn->passes, budget);
}

static WgPlay
choose_as_expert (const WgTurn *turn, const WgBotRequest *request, Effort effort, guint64 luck)
{
  g_autoptr (WgEndgame) endgame = NULL;
  WgBudget budget;

  if (request->millis > 0)
    effort = (Effort){ WG_UNLIMITED, WG_UNLIMITED, request->millis };
  wg_budget_init (&budget, effort.positions, effort.millis, request->cancellable);

  endgame = wg_turn_new_endgame (turn, &budget);
  if (endgame != NULL)
    {
      g_autoptr (GArray) best = wg_endgame_rank (endgame, 1, NULL);

      return g_array_index (best, WgPlay, 0);
    }
  if (turn->n_rivals == 0 || wg_turn_is_won_by_pass (turn))
    return wg_turn_choose (turn);
  return wg_simulate (turn,
                      &(WgSimulation){ .rollouts = effort.rollouts,
                                       .millis = effort.millis,
                                       .rounds = effort.millis >= MILLIS_FOR_LONG_LOOK ? 2 : 1,
                                       .threads = request->threads,
                                       .luck = luck,
                                       .cancellable = request->cancellable });
}

WgPlay
wg_player_choose (const WgTurn *turn, const WgBotRequest *request, guint64 luck)
{
  if (request->level == NULL)
    return choose_as_expert (turn, request, hint_effort, luck);
  if (g_str_equal (request->level, "strong"))
    return wg_turn_choose (turn);
  if (g_str_equal (request->level, "expert"))
    return choose_as_expert (turn, request, expert_effort, luck);
  if (g_str_equal (request->level, "top-score"))
    return wg_turn_choose_top_score (turn);
  return wg_amateur_choose (g_str_equal (request->level, "beginner") ? &beginner : &casual, turn,
                            luck);
}
