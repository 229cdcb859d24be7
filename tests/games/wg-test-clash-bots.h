/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-bots.h"
#include "wg-clash-dealer.h"
#include "wg-clash-finder.h"
#include "wg-test-support.h"
#include "wg-text.h"
#include "wg-word-graph-builder.h"

/* Words separated by spaces. "!" before one blocks it, and "?" makes it obscure. */
static inline WgWordList *
make_list_in (const WgLanguage *language, const char *text)
{
  const WgAlphabet *alphabet = wg_language_get_alphabet (language);
  g_autoptr (WgWordGraphBuilder) builder = wg_word_graph_builder_new ();
  g_auto (GStrv) entries = wg_text_split (text);

  for (int i = 0; entries[i] != NULL; i++)
    {
      char mark = entries[i][0];
      WgLetter letters[WG_MAX_WORD_LENGTH];
      int length = wg_alphabet_spell (alphabet, entries[i] + (mark == '!' || mark == '?'), letters,
                                      WG_MAX_WORD_LENGTH);

      g_assert_cmpint (length, >, 0);
      wg_word_graph_builder_add (builder, letters, length,
                                 mark == '?' ? WG_TIER_HARD : WG_TIER_CORE, mark == '!');
    }
  return wg_word_list_new (language, alphabet, wg_word_graph_builder_finish (builder));
}

static inline WgWordList *
make_list (const char *text)
{
  return make_list_in (wg_language_find ("en", NULL), text);
}

static inline gboolean
add_path (const WgClashFind *find, gpointer paths)
{
  g_array_append_vals (paths, &find->path, 1);
  return TRUE;
}

/* The WgClashPath of every legal word, by the rules alone. */
static inline GArray *
list_paths (const WgClashPosition *position, const WgWordList *words)
{
  GArray *paths = g_array_new (FALSE, FALSE, sizeof (WgClashPath));

  wg_clash_find_words (&position->grid, words, add_path, paths);
  for (guint i = paths->len; i-- > 0;)
    if (!wg_clash_position_judge (position, words, &g_array_index (paths, WgClashPath, i), NULL))
      g_array_remove_index_fast (paths, i);
  return paths;
}

/* A fresh deal after up to @max_plies random moves, none of which ends it. */
static inline void
make_random_position (WgClashPosition *position,
                      const WgWordList *words,
                      int size,
                      int max_plies,
                      GRand *rand)
{
  g_autoptr (GArray) paths = NULL;
  WgClashGrid grid;

  wg_clash_grid_init (&grid, size, g_rand_boolean (rand));
  g_assert_true (wg_clash_deal (&grid, words, rand, NULL));
  wg_clash_position_init (position, &grid);
  paths = list_paths (position, words);
  for (int plies = g_rand_int_range (rand, 0, max_plies + 1); plies > 0; plies--)
    {
      WgClashPath path = g_array_index (paths, WgClashPath, g_rand_int (rand) % paths->len);
      WgClashBoard after;

      if (g_rand_int_range (rand, 0, 6) == 0)
        path.length = 0;
      after = wg_clash_board_after (&position->board, &grid, &path);
      if (!wg_clash_board_is_over (&after, &grid)
          && wg_clash_position_judge (position, words, &path, NULL))
        wg_clash_position_play (position, &path);
    }
}

/* Asks a bot, and checks that its move is legal. */
static inline WgClashPath
ask_bot (const WgClashPosition *position, const WgWordList *words, const WgBotRequest *request)
{
  g_autofree char *move = wg_clash_choose (position, words, request);
  g_autoptr (GError) error = NULL;
  WgClashPath path;

  g_assert_true (wg_clash_path_parse (&path, move, position->grid.size, NULL));
  wg_clash_position_judge (position, words, &path, &error);
  g_assert_no_error (error);
  return path;
}

static inline int
get_lead (const WgClashBoard *board, const WgClashGrid *grid, int seat)
{
  return wg_clash_grid_score (grid, board->owned[seat])
         - wg_clash_grid_score (grid, board->owned[!seat]);
}
