/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-rollout.h"
#include "wg-test-support.h"

#define EMPTY_BOARD "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15"

static inline WgWordList *
new_list (const char *language, const char *text)
{
  g_autoptr (TestFile) path = write_test_file (text, -1);

  return wg_word_list_load (wg_language_find (language, NULL), path, NULL);
}

static inline void
add_to_sample (const char *word, gpointer text)
{
  glong length = g_utf8_strlen (word, -1);

  if (length <= 3 || g_str_hash (word) % (length * length) < 3)
    g_string_append_printf (text, "%s\n", word);
}

/* The best-known words of up to three letters, and some of the longer ones. */
static inline WgWordList *
new_sample_list (const char *language)
{
  g_autoptr (WgWordList) easy = open_list (language, "easy");
  g_autoptr (GString) text = g_string_new (NULL);
  WgWordList core = *easy;

  core.tier = WG_TIER_CORE;
  wg_word_list_foreach (&core, add_to_sample, text);
  return new_list (language, text->str);
}

static inline WgTiles
get_tiles (const WgSortedRack *rack)
{
  WgTiles tiles = { 0 };

  for (int i = 0; i < rack->size; i++)
    tiles.counts[rack->kinds[i]]++;
  return tiles;
}

/* A game of Strong against itself, with the board also kept as the rules keep it. */
typedef struct
{
  WgLayout layout;
  WgRollout game;
  WgCrosswordBoard board;
} Sparring;

static inline Sparring *
sparring_new (const WgLexicon *lexicon, int n_seats, guint64 luck)
{
  Sparring *self = g_new0 (Sparring, 1);

  wg_rollout_deal (&self->game, lexicon, &self->layout, n_seats, luck);
  return self;
}

static inline WgCrosswordMove
sparring_step (Sparring *self)
{
  WgCrosswordMove move;
  WgTurn turn;
  WgPlay play;

  wg_rollout_get_turn (&self->game, &turn);
  play = wg_turn_choose (&turn);
  move = wg_lines_get_move (&self->layout.lines, &turn.rack, &play);
  wg_crossword_board_place (&self->board, &move.placement);
  wg_rollout_play (&self->game, &play);
  return move;
}

/* With the player on turn first. */
static inline WgCrosswordPosition
sparring_get_position (const Sparring *self)
{
  const WgRollout *game = &self->game;
  WgCrosswordPosition position = {
    .board = self->board, .n_seats = game->n_seats, .passes = game->passes, .bag = game->off_board
  };

  for (int i = 0; i < game->n_seats; i++)
    {
      position.racks[i] = get_tiles (&game->racks[(game->turn + i) % game->n_seats]);
      position.scores[i] = game->scores[(game->turn + i) % game->n_seats];
      wg_tiles_remove (&position.bag, &position.racks[i]);
    }
  return position;
}
