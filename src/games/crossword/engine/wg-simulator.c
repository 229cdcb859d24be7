/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-simulator.h"

#include "wg-budget.h"
#include "wg-crew.h"
#include "wg-generator.h"
#include "wg-rollout.h"

#include <math.h>

/* The candidates are halved after each stage, and each stage has an equal share of the effort. */
#define MAX_CANDIDATES 24
#define MAX_SHORTFALL (30 * WG_POINT)

/* A sure win. Sums are whole numbers, so the order in which threads add to them is no matter. */
#define WIN 1000000
/* Among sure wins or losses, points still count. */
#define WORTH_OF_A_POINT 200
/* The variance of the final lead, in points squared, for each tile that is still to be played. */
#define VARIANCE_PER_TILE 95.0
/* A logistic curve is nearest to the normal one at this slope. */
#define LOGISTIC_SLOPE 1.7
/* What being on turn is worth, in points: half an average move. */
#define TEMPO 15

typedef struct
{
  WgPlay play;
  gint64 total;
  WgLayout *layout; /* after it */
} Candidate;

typedef struct
{
  const WgTurn *turn;
  const WgSimulation *simulation;
  Candidate candidates[MAX_CANDIDATES];
  int n_candidates;
  gint64 deadline;
  gint64 last_deal;

  GMutex lock; /* for this and the totals */
  gint64 next_deal;
} Stage;

/* @leaves are the values of the tiles that each seat last kept. */
static int
judge (const WgRollout *game, const int *leaves)
{
  double lead = G_MAXDOUBLE, chance;
  int n_tiles = wg_tiles_count (&game->off_board);

  for (int seat = 1; seat < game->n_seats; seat++)
    lead = MIN (lead,
                game->scores[0] - game->scores[seat]
                    + (game->is_over ? 0 : (double) (leaves[0] - leaves[seat]) / WG_POINT - TEMPO));
  if (game->is_over)
    chance = lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
  else
    chance = 1 / (1 + exp (-LOGISTIC_SLOPE * lead / sqrt (VARIANCE_PER_TILE * n_tiles)));
  return (int) (chance * WIN + lead * WORTH_OF_A_POINT);
}

/* Everyone plays on as Strong would. Once the bag is nearly empty, leaves say little, so the game
 * is played to its end. */
static int
roll_out (const WgRollout *deal, const Candidate *candidate, int rounds, WgLayout *scratch)
{
  int leaves[WG_MAX_SEATS] = { 0 };
  WgRollout game = *deal;

  game.layout = candidate->layout;
  wg_rollout_account (&game, &candidate->play);
  while (!game.is_over)
    {
      int seat = game.turn;
      WgTurn turn;
      WgPlay play;

      wg_rollout_get_turn (&game, &turn);
      play = wg_turn_choose (&turn);
      leaves[seat] = play.value - play.points * WG_POINT;
      wg_rollout_account (&game, &play);
      if (seat == 0 && --rounds <= 0 && wg_rollout_get_bag_size (&game) > WG_CROSSWORD_RACK_SIZE)
        break;
      if (play.kind != WG_CROSSWORD_MOVE_PLAY || game.is_over)
        continue;
      if (game.layout != scratch)
        *scratch = *game.layout;
      game.layout = scratch;
      wg_lines_place (&scratch->lines, game.lexicon, &play);
    }
  return judge (&game, leaves);
}

/* Returns -1 when the stage is over. */
static gint64
take_deal (Stage *stage)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stage->lock);

  if (stage->next_deal >= stage->last_deal || g_get_monotonic_time () >= stage->deadline
      || g_cancellable_is_cancelled (stage->simulation->cancellable))
    return -1;
  return stage->next_deal++;
}

/* All candidates meet the same deals, so luck mostly cancels out of the differences. */
static gpointer
work (gpointer data)
{
  Stage *stage = data;
  g_autofree WgLayout *scratch = wg_layout_allocate (1);
  gint64 totals[MAX_CANDIDATES] = { 0 }, number;

  while ((number = take_deal (stage)) >= 0)
    {
      guint64 luck = stage->simulation->luck + number;
      WgRollout deal;

      wg_rollout_imagine (&deal, stage->turn, wg_bits_scramble (&luck));
      for (int i = 0; i < stage->n_candidates; i++)
        totals[i] += roll_out (&deal, &stage->candidates[i], stage->simulation->rounds, scratch);
    }

  g_mutex_lock (&stage->lock);
  for (int i = 0; i < stage->n_candidates; i++)
    stage->candidates[i].total += totals[i];
  g_mutex_unlock (&stage->lock);
  return NULL;
}

static int
compare_candidates (const void *first, const void *second)
{
  const Candidate *a = first, *b = second;

  if (a->total != b->total)
    return a->total < b->total ? 1 : -1;
  return wg_compare_plays (&a->play, &b->play);
}

/* Their layouts are refreshed, so that searching them changes nothing and threads can share them.
 */
static void
pick_candidates (Stage *stage, WgLayout *layouts)
{
  const WgTurn *turn = stage->turn;
  g_autoptr (GArray) plays = wg_turn_rank (turn, MAX_CANDIDATES);
  int floor = g_array_index (plays, WgPlay, 0).value - MAX_SHORTFALL;

  wg_layout_refresh (turn->layout, turn->lexicon);
  for (guint i = 0; i < plays->len && g_array_index (plays, WgPlay, i).value >= floor; i++)
    {
      const WgPlay *play = &g_array_index (plays, WgPlay, i);

      layouts[i] = *turn->layout;
      if (play->kind == WG_CROSSWORD_MOVE_PLAY)
        wg_lines_place (&layouts[i].lines, turn->lexicon, play);
      wg_layout_refresh (&layouts[i], turn->lexicon);
      stage->candidates[stage->n_candidates++] = (Candidate){ *play, 0, &layouts[i] };
    }
}

WgPlay
wg_simulate (const WgTurn *turn, const WgSimulation *simulation)
{
  gint64 end = g_get_monotonic_time () + simulation->millis * G_TIME_SPAN_MILLISECOND;
  g_autofree WgLayout *layouts = wg_layout_allocate (MAX_CANDIDATES);
  Stage stage = { turn, simulation };
  gint64 rollouts_left = simulation->rollouts;

  pick_candidates (&stage, layouts);
  g_mutex_init (&stage.lock);
  for (; stage.n_candidates > 1; stage.n_candidates = (stage.n_candidates + 1) / 2)
    {
      int stages_left = (int) g_bit_storage (stage.n_candidates - 1);
      gint64 now = g_get_monotonic_time (),
             n_deals = rollouts_left / stages_left / stage.n_candidates;

      stage.deadline = now + (end - now) / stages_left;
      stage.last_deal = stage.next_deal + n_deals;
      rollouts_left -= n_deals * stage.n_candidates;
      wg_crew_run (simulation->threads, work, &stage);
      qsort (stage.candidates, stage.n_candidates, sizeof *stage.candidates, compare_candidates);
    }
  g_mutex_clear (&stage.lock);
  return stage.candidates[0].play;
}
