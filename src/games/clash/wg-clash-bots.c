/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-bots.h"

#include "wg-clash-lookahead.h"
#include "wg-clash-search.h"

#include <glib/gi18n.h>

#define EASY_RANDOM_CHANCE 0.5
/* In a lapse, Normal sees only one in so many of the words that it knows. */
#define NORMAL_LAPSE_CHANCE 0.3
#define NORMAL_LAPSE_SIGHT 10
#define HARD_DEPTH 2
#define PLAIN_DEPTH 3
/* Master expects to outplay its rival, so it plays on from a slightly worse board than a tie. */
#define MASTER_CONTEMPT (WG_CLASH_LOGIT / 2)

const WgChoice wg_clash_bot_levels[] = {
  { "easy", NC_ ("choice", "Easy"), N_ ("Short words, often at random") },
  { "normal", NC_ ("choice", "Normal"), N_ ("Usually the best word it sees") },
  { "hard", NC_ ("choice", "Hard"), N_ ("Thinks of your answer, and guards its tiles") },
  { "master", NC_ ("choice", "Master"), N_ ("Looks many moves ahead") },
  { "greedy", NULL },
  { "plain", NULL },
  { NULL },
};

typedef struct
{
  WgClashMoves *moves;
  GArray *candidates; /* shuffled word moves; there is at least one */
  GRand *rand;
  WgBudget *budget;
} Turn;

typedef struct
{
  const char *id;
  int (*choose) (Turn *turn);
  gint64 positions;    /* its effort */
  int millis;          /* its own cap on thinking time */
  gboolean fills_time; /* a time that is asked for takes the place of that effort */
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
  keep_familiar_words (turn, turn->moves->grid->shortest_word + 1);
  if (turn->candidates->len == 0)
    return WG_CLASH_PASS;
  if (g_rand_double (turn->rand) < EASY_RANDOM_CHANCE)
    return g_array_index (turn->candidates, int, 0);
  return look_ahead (turn, 1);
}

static int
choose_normal (Turn *turn)
{
  if (wins_by_passing (turn))
    return WG_CLASH_PASS;
  keep_familiar_words (turn, WG_CLASH_MAX_WORD);
  if (g_rand_double (turn->rand) < NORMAL_LAPSE_CHANCE)
    g_array_set_size (turn->candidates, turn->candidates->len / NORMAL_LAPSE_SIGHT + 1);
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
  const WgClashStyle style = { &wg_clash_tuned_weights, MASTER_CONTEMPT, .may_pass = TRUE };

  return wg_clash_search (turn->moves, &style, turn->budget).move;
}

static int
choose_hint (Turn *turn)
{
  const WgClashStyle style = { &wg_clash_tuned_weights, .may_pass = FALSE };

  return wg_clash_search (turn->moves, &style, turn->budget).move;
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
  static const Level hint = { NULL, choose_hint, 12000000, 280 };
  /* The first stands in for an unknown one. */
  static const Level levels[] = {
    { "normal", choose_normal, WG_UNLIMITED, 1000 },
    { "easy", choose_easy, WG_UNLIMITED, 1000 },
    { "hard", choose_hard, WG_UNLIMITED, 1000 },
    { "master", choose_master, 60000000, 2000, .fills_time = TRUE },
    { "greedy", choose_greedy, WG_UNLIMITED, 1000 },
    { "plain", choose_plain, WG_UNLIMITED, 10000 },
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
  gboolean is_timed = request->millis > 0;
  g_autoptr (WgClashMoves) moves = NULL;
  g_autoptr (GArray) candidates = NULL;
  WgBudget budget;
  WgClashPath path = { 0 };

  if (wg_clash_board_is_over (&position->board, &position->grid))
    return wg_clash_path_format (&path, position->grid.size);

  wg_budget_init (&budget, is_timed && level->fills_time ? WG_UNLIMITED : level->positions,
                  is_timed ? request->millis : level->millis, request->cancellable);
  moves = wg_clash_moves_new (position, words, request->family, &budget);
  candidates = wg_clash_moves_list_playable (moves, request->rand);
  if (candidates->len > 0)
    path = wg_clash_moves_get_path (
        moves, level->choose (&(Turn){ moves, candidates, request->rand, &budget }));
  return wg_clash_path_format (&path, position->grid.size);
}
