/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-error.h"
#include "wg-games.h"

/* A game's rules, driven with no match around them. */
typedef struct
{
  WgSetup *setup;
  const WgRules *rules;
  WgState *state;
  WgWordList *words;
  GRand *rand;
  WgView *view;
  GError *error; /* of the last move */
} Game;

static inline void
game_apply (Game *game, const GPtrArray *events)
{
  for (guint i = 0; i < events->len; i++)
    g_assert_true (game->rules->apply (game->state, events->pdata[i], NULL));
}

/* @options is like "grids=3 flames=off"; "bot=easy" gives the second seat to a bot. */
static inline Game *
game_new_seeded (const char *id, const char *options, const char *position, guint32 seed)
{
  g_auto (GStrv) pairs = g_strsplit_set (options, " =", -1);
  g_autoptr (GPtrArray) events = wg_event_array_new ();
  Game *game = g_new0 (Game, 1);
  const char *bot = NULL;
  int n_seats = 2;

  game->setup = wg_setup_new (wg_games_find (id, NULL));
  game->rules = game->setup->game->rules;
  for (int i = 0; pairs[i] != NULL; i += 2)
    if (g_str_equal (pairs[i], "bot"))
      bot = pairs[i + 1];
    else
      g_assert_true (wg_setup_set (game->setup, pairs[i], pairs[i + 1], NULL));
  if (position != NULL && game->rules->count_seats != NULL)
    n_seats = game->rules->count_seats (position);
  for (int seat = 0; seat < n_seats; seat++)
    g_assert_true (wg_setup_add_seat (game->setup, NULL, seat == 1 ? bot : NULL, NULL));

  game->words = wg_setup_open_words (game->setup, NULL);
  game->rand = g_rand_new_with_seed (seed);
  game->state = game->rules->state_new (game->setup);
  game->rules->start (game->state, &(WgReferee){ game->words, game->rand }, position, WG_NO_SEAT,
                      events, &game->error);
  g_assert_no_error (game->error);
  game_apply (game, events);
  return game;
}

#define game_new(id, options, position) game_new_seeded (id, options, position, 1)

static inline void
game_free (Game *game)
{
  g_clear_pointer (&game->view, game->rules->view_free);
  game->rules->state_free (game->state);
  wg_setup_unref (game->setup);
  wg_word_list_unref (game->words);
  g_rand_free (game->rand);
  g_clear_error (&game->error);
  g_free (game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, game_free)

static inline WgStatus
game_status (const Game *game)
{
  WgStatus status;

  game->rules->get_status (game->state, &status);
  return status;
}

/* Valid until the next call. */
static inline const WgView *
game_view (Game *game, int seat)
{
  g_clear_pointer (&game->view, game->rules->view_free);
  return game->view = game->rules->view_new (game->state, seat);
}

/* Returns "ok", the refusal's code, or "error". */
static inline const char *
game_try (Game *game, int seat, const char *move)
{
  g_autoptr (GPtrArray) events = wg_event_array_new ();

  g_clear_error (&game->error);
  if (!game->rules->judge (game->state, &(WgReferee){ game->words, game->rand }, seat, move, events,
                           &game->error))
    {
      g_assert_cmpuint (events->len, ==, 0);
      return wg_refusal_get_code (game->error) != NULL ? wg_refusal_get_code (game->error)
                                                       : "error";
    }
  game_apply (game, events);
  return "ok";
}

/* Makes each of @moves, separated by commas, for whoever is on turn. */
static inline void
game_play (Game *game, const char *moves)
{
  g_auto (GStrv) each = g_strsplit (moves, ",", -1);

  for (int i = 0; each[i] != NULL; i++)
    {
      game_try (game, game_status (game).turn, g_strstrip (each[i]));
      g_assert_no_error (game->error);
    }
}

/* "3 1" */
static inline char *
game_dup_scores (const Game *game)
{
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < game->setup->n_seats; seat++)
    g_string_append_printf (text, seat > 0 ? " %d" : "%d", game_status (game).scores[seat]);
  return g_string_free (text, FALSE);
}

#define assert_scores(game, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *scores = game_dup_scores (game);                                              \
    g_assert_cmpstr (scores, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END

/* @winners has a bit for each seat. */
#define assert_won(game, expected)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (game_status (game).phase, ==, WG_PHASE_OVER);                                 \
    g_assert_cmphex (game_status (game).winners, ==, (expected));                                  \
  }                                                                                                \
  G_STMT_END
