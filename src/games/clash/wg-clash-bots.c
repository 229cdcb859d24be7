/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-bots.h"

#include "wg-clash-lookahead.h"

#include <glib/gi18n.h>

#define EASY_MAX_LENGTH 4
#define EASY_RANDOM_CHANCE 0.5
/* Normal overlooks some words on every turn, and most of them on a bad one. */
#define NORMAL_SIGHT 0.5
#define NORMAL_LAPSE_SIGHT 0.05
#define NORMAL_LAPSE_CHANCE 0.2
#define HARD_DEPTH 2
#define PLAIN_DEPTH 3

const WgChoice wg_clash_bot_levels[] = {
  { "easy", NC_ ("choice", "Easy") },
  { "normal", NC_ ("choice", "Normal") },
  { "hard", NC_ ("choice", "Hard") },
  { "master", NC_ ("choice", "Master") },
  { "greedy", NULL },
  { "plain", NULL },
  { NULL },
};

typedef struct
{
  WgClashMoves *moves;
  GArray *candidates; /* shuffled word moves; there is at least one */
  GRand *rand;
  WgClashBudget *budget;
} Turn;

typedef struct
{
  const char *id;
  int (*choose) (Turn *turn);
  int millis;       /* its own cap on thinking time */
  gint64 positions; /* its effort */
} Level;

static const WgClashMove *
get_candidate (const Turn *turn, guint index)
{
  return &turn->moves->moves[g_array_index (turn->candidates, int, index)];
}

/* Keeps the words of up to @max_length letters, and of those only the best-known tier. */
static void
keep_familiar_words (Turn *turn, int max_length)
{
  int tier = WG_TIER_NONE;
  guint n_kept = 0;

  for (guint i = 0; i < turn->candidates->len; i++)
    if (get_candidate (turn, i)->length <= max_length)
      tier = MIN (tier, get_candidate (turn, i)->tier);
  for (guint i = 0; i < turn->candidates->len; i++)
    if (get_candidate (turn, i)->length <= max_length && get_candidate (turn, i)->tier == tier)
      g_array_index (turn->candidates, int, n_kept++) = g_array_index (turn->candidates, int, i);
  g_array_set_size (turn->candidates, n_kept);
}

static void
consider_passing (Turn *turn)
{
  int pass = WG_CLASH_PASS;

  g_array_append_val (turn->candidates, pass);
}

static gboolean
wins_by_passing (const Turn *turn)
{
  const WgClashMoves *moves = turn->moves;

  return moves->root.passes + 1 == WG_CLASH_PASSES_TO_END
         && wg_clash_node_get_lead (moves->root, moves->grid) > 0;
}

static int
look_ahead (Turn *turn, int depth)
{
  return wg_clash_look_ahead (turn->moves, turn->candidates, depth, turn->budget);
}

static int
choose_easy (Turn *turn)
{
  keep_familiar_words (turn, EASY_MAX_LENGTH);
  if (turn->candidates->len == 0)
    return WG_CLASH_PASS;
  if (g_rand_double (turn->rand) < EASY_RANDOM_CHANCE)
    return g_array_index (turn->candidates, int, 0);
  return look_ahead (turn, 1);
}

static int
choose_normal (Turn *turn)
{
  gboolean lapses = g_rand_double (turn->rand) < NORMAL_LAPSE_CHANCE;
  guint n_seen;

  if (wins_by_passing (turn))
    return WG_CLASH_PASS;
  keep_familiar_words (turn, WG_CLASH_MAX_WORD);
  n_seen = (guint) (turn->candidates->len * (lapses ? NORMAL_LAPSE_SIGHT : NORMAL_SIGHT));
  g_array_set_size (turn->candidates, MAX (n_seen, 1));
  return look_ahead (turn, 1);
}

static int
choose_hard (Turn *turn)
{
  if (wins_by_passing (turn))
    return WG_CLASH_PASS;
  consider_passing (turn);
  return look_ahead (turn, HARD_DEPTH);
}

static int
choose_master (Turn *turn)
{
  consider_passing (turn);
  return look_ahead (turn, 4);
}

static int
choose_hint (Turn *turn)
{
  return look_ahead (turn, 4);
}

static int
choose_greedy (Turn *turn)
{
  const WgClashMoves *moves = turn->moves;
  int choice = WG_CLASH_PASS, best = G_MININT;

  for (guint i = 0; i < turn->candidates->len; i++)
    {
      int move = g_array_index (turn->candidates, int, i);
      int lead =
          -wg_clash_node_get_lead (wg_clash_node_after (moves->root, moves, move), moves->grid);

      if (lead > best)
        {
          best = lead;
          choice = move;
        }
    }
  return choice;
}

static int
choose_plain (Turn *turn)
{
  consider_passing (turn);
  return look_ahead (turn, PLAIN_DEPTH);
}

static const Level *
find_level (const char *id)
{
  static const Level hint = { NULL, choose_hint, 300, 20000000 };
  /* The first stands in for an unknown one. */
  static const Level levels[] = {
    { "normal", choose_normal, 1000, WG_CLASH_UNLIMITED },
    { "easy", choose_easy, 1000, WG_CLASH_UNLIMITED },
    { "hard", choose_hard, 1000, WG_CLASH_UNLIMITED },
    { "master", choose_master, 2000, 50000000 },
    { "greedy", choose_greedy, 1000, WG_CLASH_UNLIMITED },
    { "plain", choose_plain, 10000, WG_CLASH_UNLIMITED },
  };

  if (id == NULL)
    return &hint;
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    if (g_str_equal (id, levels[i].id))
      return &levels[i];
  return &levels[0];
}

char *
wg_clash_choose (const WgClashPosition *position,
                 const WgWordList *words,
                 const WgBotRequest *request)
{
  const Level *level = find_level (request->level);
  g_autoptr (WgClashMoves) moves = NULL;
  g_autoptr (GArray) candidates = NULL;
  WgClashBudget budget;
  WgClashPath path = { 0 };

  if (wg_clash_board_is_over (&position->board, &position->grid))
    return wg_clash_path_format (&path, position->grid.size);

  wg_clash_budget_init (&budget, level->positions,
                        request->millis > 0 ? request->millis : level->millis,
                        request->cancellable);
  moves = wg_clash_moves_new (position, words, request->family, &budget);
  candidates = wg_clash_moves_list_playable (moves, request->rand);
  if (candidates->len > 0)
    path = wg_clash_moves_get_path (
        moves, level->choose (&(Turn){ moves, candidates, request->rand, &budget }));
  return wg_clash_path_format (&path, position->grid.size);
}
