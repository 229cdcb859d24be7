/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-turn.h"

#include "wg-generator.h"

/* A swap resets the count of passes. Bots stop swapping after this many turns without a word, so
 * that a game on a dead board ends. */
#define MAX_IDLE_TURNS 12
#define RELUCTANCE_TO_PASS (40 * WG_POINT)

void
wg_turn_init (WgTurn *self,
              const WgLexicon *lexicon,
              WgLayout *layout,
              const WgCrosswordOutlook *outlook)
{
  wg_layout_init (layout, lexicon, &outlook->board);
  *self = (WgTurn){
    .lexicon = lexicon,
    .layout = layout,
    .rack = wg_sorted_rack_from_tiles (&outlook->rack),
    .unseen = outlook->unseen,
    .bag_size = outlook->bag_size,
    .n_rivals = outlook->n_rivals,
    .rival_tiles = outlook->rival_tiles,
    .lead = outlook->lead,
    .passes = outlook->passes,
    .idle_turns = outlook->idle_turns,
  };
}

void
wg_turn_get_worth (const WgTurn *self, WgWorth *worth)
{
  if (self->bag_size > 0)
    wg_worth_init_by_leaves (worth, self->lexicon, &self->rack);
  else
    /* Tiles that were set aside are unseen too, but bring nothing. */
    wg_worth_init_for_endgame (worth, self->lexicon, &self->rack,
                               wg_tiles_get_points (&self->unseen, &self->lexicon->set)
                                   * self->rival_tiles / MAX (wg_tiles_count (&self->unseen), 1));
}

static gboolean
may_swap (const WgTurn *self)
{
  return self->bag_size > 0 && self->rack.size > 0 && self->idle_turns < MAX_IDLE_TURNS;
}

WgPlay
wg_turn_get_way_out (const WgTurn *self, const WgWorth *worth)
{
  return may_swap (self) ? wg_worth_get_best_swap (worth, self->bag_size)
                         : wg_worth_get_pass (worth);
}

gboolean
wg_turn_is_won_by_pass (const WgTurn *self)
{
  return self->passes == WG_CROSSWORD_PASSES_TO_END - 1
         && self->lead > wg_sorted_rack_get_points (&self->rack, &self->lexicon->set);
}

WgPlay
wg_turn_choose (const WgTurn *self)
{
  WgWorth worth;
  WgPlay best;

  wg_turn_get_worth (self, &worth);
  if (wg_turn_is_won_by_pass (self))
    return wg_worth_get_pass (&worth);
  best = wg_turn_get_way_out (self, &worth);
  /* With tiles in the bag, any word is better than moving towards the end by a pass. */
  if (best.kind == WG_CROSSWORD_MOVE_PASS && self->bag_size > 0)
    best.value -= RELUCTANCE_TO_PASS;
  wg_find_best_play (self->lexicon, self->layout, &worth, &best);
  return best;
}

WgPlay
wg_turn_choose_top_score (const WgTurn *self)
{
  WgPlay best = { .kind = WG_CROSSWORD_MOVE_PASS, .value = -1 };
  WgWorth worth;

  wg_worth_init_plain (&worth, &self->rack);
  wg_find_best_play (self->lexicon, self->layout, &worth, &best);
  if (best.kind == WG_CROSSWORD_MOVE_PASS && may_swap (self))
    return wg_worth_get_swap (&worth, (1U << MIN (self->rack.size, self->bag_size)) - 1);
  return best;
}

/* The best so far. They are sorted and cut only when there are twice as many as wanted. */
typedef struct
{
  GArray *plays;
  guint max;
  int floor;
} Shortlist;

static void
cut (Shortlist *list)
{
  g_array_sort (list->plays, wg_compare_plays);
  if (list->plays->len <= list->max)
    return;
  g_array_set_size (list->plays, list->max);
  list->floor = g_array_index (list->plays, WgPlay, list->max - 1).value;
}

static void
consider (const WgPlay *play, gpointer user_data)
{
  Shortlist *list = user_data;

  if (play->value < list->floor)
    return;
  g_array_append_vals (list->plays, play, 1);
  if (list->plays->len / 2 >= list->max)
    cut (list);
}

GArray *
wg_turn_rank (const WgTurn *self, guint max)
{
  Shortlist list = { g_array_new (FALSE, FALSE, sizeof (WgPlay)), MAX (max, 1), G_MININT };
  guint repeats = wg_sorted_rack_get_repeats (&self->rack);
  WgWorth worth;

  wg_turn_get_worth (self, &worth);
  wg_generate_plays (self->lexicon, &self->layout->lines, &worth, consider, &list);
  for (guint part = 0; part <= (may_swap (self) ? wg_sorted_rack_get_whole (&self->rack) : 0);
       part++)
    if (wg_rack_part_counts (part, repeats) && wg_bits_count (part) <= self->bag_size)
      {
        WgPlay play = part == 0 ? wg_worth_get_pass (&worth) : wg_worth_get_swap (&worth, part);

        consider (&play, &list);
      }
  cut (&list);
  return list.plays;
}
