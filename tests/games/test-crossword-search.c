/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds each of the engine's searches to a plain one. */

#include "wg-crossword-advice.h"
#include "wg-generator.h"
#include "wg-test-engine.h"
#include "wg-test-game.h"

#include <string.h>

/* Tries every word on every square, with blanks in every way, and asks the rules. */
typedef struct
{
  const WgWordList *words;
  const WgTileSet *set;
  const WgCrosswordBoard *board;
  WgTiles rack;
  gboolean is_first;
  GHashTable *found; /* move → points */
} BruteForce;

static void
lay_word (BruteForce *self,
          const WgLetter *letters,
          int length,
          int cell,
          gboolean down,
          WgPlacement *placement,
          WgTiles *left)
{
  if (length == 0 && placement->count > 0)
    {
      WgCrosswordMove move = { WG_CROSSWORD_MOVE_PLAY, *placement,
                               wg_placement_get_tiles (placement) };
      WgCrosswordOutcome outcome;

      if (wg_crossword_judge_move (self->board, &self->rack, 0, self->set, self->words, &move,
                                   &outcome, NULL))
        g_hash_table_insert (self->found, wg_crossword_move_format (&move, self->set),
                             g_memdup2 (&outcome.points, sizeof (int)));
    }
  if (length == 0 || cell == WG_NO_CELL)
    return;

  if (self->board->squares[cell].is_present)
    {
      if (self->board->squares[cell].letter == *letters)
        lay_word (self, letters + 1, length - 1, wg_crossword_step (cell, down, 1), down, placement,
                  left);
      return;
    }
  for (int is_blank = 0; is_blank < 2; is_blank++)
    {
      int kind = is_blank ? WG_CROSSWORD_BLANK : *letters;

      if (left->counts[kind] == 0)
        continue;
      left->counts[kind]--;
      wg_placement_add (placement, cell, (WgPiece){ TRUE, *letters, is_blank });
      lay_word (self, letters + 1, length - 1, wg_crossword_step (cell, down, 1), down, placement,
                left);
      placement->count--;
      left->counts[kind]++;
    }
}

static void
try_word (const char *word, gpointer user_data)
{
  BruteForce *self = user_data;
  WgLetter letters[WG_MAX_WORD_LENGTH];
  int length = wg_alphabet_spell (self->words->alphabet, word, letters, WG_MAX_WORD_LENGTH);
  WgPlacement placement = { 0 };
  WgTiles left = self->rack;

  for (int cell = 0; cell < WG_CROSSWORD_CELLS; cell++)
    for (int down = 0; down <= !self->is_first; down++)
      lay_word (self, letters, length, cell, down, &placement, &left);
}

static GArray *
generate (const WgLexicon *lexicon, const WgLines *lines, const WgWorth *worth)
{
  GArray *plays = g_array_new (FALSE, FALSE, sizeof (WgPlay));

  wg_generate_plays (lexicon, lines, worth, wg_collect_play, plays);
  return plays;
}

static void
test_generator_agrees_with_brute_force (gconstpointer language)
{
  g_autoptr (WgWordList) words = new_sample_list (language);
  const WgLexicon *lexicon = wg_lexicon_get (words, FALSE);
  guint n_compared = 0, n_with_blank = 0;

  for (int seed = 0; seed < 2; seed++)
    for (g_autofree Sparring *sparring = sparring_new (lexicon, 2, seed); !sparring->game.is_over;
         sparring_step (sparring))
      {
        g_autoptr (GHashTable) found =
            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
        const WgSortedRack *rack = &sparring->game.racks[sparring->game.turn];
        const WgLines *lines = &sparring->layout.lines;
        BruteForce brute = { words,           &lexicon->set, &sparring->board, get_tiles (rack),
                             lines->is_empty, found };
        g_autoptr (GArray) plays = NULL;
        WgWorth worth;

        wg_word_list_foreach (words, try_word, &brute);
        wg_worth_init_plain (&worth, rack);
        plays = generate (lexicon, lines, &worth);
        for (guint i = 0; i < plays->len; i++)
          {
            const WgPlay *play = &g_array_index (plays, WgPlay, i);
            WgCrosswordMove move = wg_lines_get_move (lines, rack, play);
            g_autofree char *text = wg_crossword_move_format (&move, &lexicon->set);
            const int *points = g_hash_table_lookup (found, text);

            g_assert_nonnull (points);
            g_assert_cmpint (play->points, ==, *points);
            g_assert_cmpmem (move.tiles.counts, WG_CROSSWORD_KINDS,
                             wg_placement_get_tiles (&move.placement).counts, WG_CROSSWORD_KINDS);
            g_hash_table_remove (found, text);
            n_with_blank += move.tiles.counts[WG_CROSSWORD_BLANK] > 0;
          }
        g_assert_cmpuint (g_hash_table_size (found), ==, 0);
        n_compared += plays->len;
      }
  g_assert_cmpuint (n_compared, >, 2000);
  g_assert_cmpuint (n_with_blank, >, 200);
}

static void
check_best_play (const WgLexicon *lexicon, WgLayout *layout, const WgWorth *worth)
{
  g_autoptr (GArray) plays = generate (lexicon, &layout->lines, worth);
  WgPlay best = { .kind = WG_CROSSWORD_MOVE_PASS, .value = G_MININT };
  WgCrosswordMove move;
  gboolean is_listed = FALSE;

  wg_find_best_play (lexicon, layout, worth, &best);
  g_assert_cmpint (best.kind == WG_CROSSWORD_MOVE_PLAY, ==, plays->len > 0);
  move = wg_lines_get_move (&layout->lines, &worth->rack, &best);
  for (guint i = 0; i < plays->len; i++)
    {
      const WgPlay *play = &g_array_index (plays, WgPlay, i);

      g_assert_cmpint (play->value, <=, best.value);
      if (play->value == best.value && play->points == best.points && !is_listed)
        {
          WgCrosswordMove other = wg_lines_get_move (&layout->lines, &worth->rack, play);
          g_autofree char *ours = wg_crossword_move_format (&move, &lexicon->set);
          g_autofree char *theirs = wg_crossword_move_format (&other, &lexicon->set);

          is_listed = g_str_equal (ours, theirs);
        }
    }
  g_assert_cmpint (is_listed, ==, plays->len > 0);
}

/* Besides the racks of real games: short ones, and ones with more blanks than a set has. */
static void
test_best_play_is_the_best_generated (gconstpointer language)
{
  g_autoptr (WgWordList) words = open_list (language, "easy");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const WgLexicon *lexicon = wg_lexicon_get (words, FALSE);
  WgTiles pool = lexicon->set.all;

  pool.counts[WG_CROSSWORD_BLANK] = 12;
  for (int seed = 0; seed < (g_test_slow () ? 1000 : 12); seed++)
    for (g_autofree Sparring *sparring = sparring_new (lexicon, 2, seed); !sparring->game.is_over;
         sparring_step (sparring))
      {
        WgTiles tiles =
            wg_tiles_pick (&pool, g_rand_int_range (rand, 0, WG_CROSSWORD_RACK_SIZE + 1), rand);
        const WgSortedRack racks[] = { sparring->game.racks[sparring->game.turn],
                                       wg_sorted_rack_from_tiles (&tiles) };

        for (gsize i = 0; i < G_N_ELEMENTS (racks); i++)
          {
            WgWorth worth;

            wg_worth_init_by_leaves (&worth, lexicon, &racks[i]);
            check_best_play (lexicon, &sparring->layout, &worth);
            if (seed % 2 == 0)
              wg_worth_init_plain (&worth, &racks[i]);
            else
              wg_worth_init_for_endgame (&worth, lexicon, &racks[i], seed);
            check_best_play (lexicon, &sparring->layout, &worth);
          }
      }
}

static void
test_cross_sets_stay_up_to_date (void)
{
  g_autoptr (WgWordList) words = open_list ("en", "easy");
  const WgLexicon *lexicon = wg_lexicon_get (words, FALSE);

  for (int seed = 0; seed < 20; seed++)
    for (g_autofree Sparring *sparring = sparring_new (lexicon, 2, seed); !sparring->game.is_over;
         sparring_step (sparring))
      {
        const WgLines *kept = &sparring->layout.lines;
        WgLines fresh;

        wg_lines_init (&fresh, lexicon, &sparring->board);
        g_assert_cmpmem (kept->fits, sizeof kept->fits, fresh.fits, sizeof fresh.fits);
        for (int line = 0; line < WG_LINES; line++)
          for (int place = 0; place < WG_CROSSWORD_SIZE; place++)
            if (fresh.letters[line][place] == WG_NO_PIECE)
              {
                g_assert_cmpint (kept->cross_points[line][place], ==,
                                 fresh.cross_points[line][place]);
                g_assert_cmphex (kept->precedes[line][place], ==, fresh.precedes[line][place]);
                g_assert_cmphex (kept->continues[line][place], ==, fresh.continues[line][place]);
              }
      }
}

static void
test_rollouts_follow_the_rules (void)
{
  g_autoptr (WgWordList) words = open_list ("en", "easy");
  g_autoptr (WgWordList) hopeless = new_list ("en", "zzz\n");
  int n_kinds[WG_CROSSWORD_MOVE_PASS + 1] = { 0 };

  for (int seed = 0; seed < 10; seed++)
    {
      const WgLexicon *lexicon = wg_lexicon_get (seed == 0 ? hopeless : words, FALSE);
      g_autofree Sparring *sparring = sparring_new (lexicon, 2 + seed % 3, seed);
      const WgRollout *rollout = &sparring->game;

      while (!rollout->is_over)
        {
          WgCrosswordPosition position = sparring_get_position (sparring);
          g_autofree char *before = wg_crossword_position_format (&position, &lexicon->set);
          g_autoptr (Game) game = game_new ("crossword", "words=easy", before);
          int mover = rollout->turn;
          WgCrosswordMove move = sparring_step (sparring);
          g_autofree char *text = wg_crossword_move_format (&move, &lexicon->set);
          const WgCrosswordView *view;

          n_kinds[move.kind]++;
          game_play (game, text);
          view = game_view (game, 0);
          g_assert_cmpint (view->table.ending != WG_CROSSWORD_GOING_ON, ==, rollout->is_over);
          g_assert_cmpint (view->table.bag_size, ==, wg_rollout_get_bag_size (rollout));
          for (int seat = 0; seat < rollout->n_seats; seat++)
            g_assert_cmpint (view->table.seats[seat].score, ==,
                             rollout->scores[(mover + seat) % rollout->n_seats]);
        }
    }
  for (gsize kind = 0; kind < G_N_ELEMENTS (n_kinds); kind++)
    g_assert_cmpint (n_kinds[kind], >, 0);
}

static int minimax (const WgLexicon *lexicon,
                    const WgLines *lines,
                    WgSortedRack mover,
                    WgSortedRack rival,
                    int passes);

/* The best gain by any placement, or G_MININT / 2. */
static int
minimax_plays (const WgLexicon *lexicon,
               const WgLines *lines,
               WgSortedRack mover,
               WgSortedRack rival)
{
  g_autoptr (GArray) plays = NULL;
  int best = G_MININT / 2;
  WgWorth worth;

  wg_worth_init_plain (&worth, &mover);
  plays = generate (lexicon, lines, &worth);
  for (guint i = 0; i < plays->len; i++)
    {
      const WgPlay *play = &g_array_index (plays, WgPlay, i);
      WgSortedRack kept = wg_sorted_rack_without (&mover, play->part);
      int gain = play->points + 2 * wg_sorted_rack_get_points (&rival, &lexicon->set);

      if (kept.size > 0)
        {
          WgLines after = *lines;

          wg_lines_place (&after, lexicon, play);
          gain = play->points - minimax (lexicon, &after, rival, kept, 0);
        }
      best = MAX (best, gain);
    }
  return best;
}

/* No pruning, and all six passes. */
static int
minimax (const WgLexicon *lexicon,
         const WgLines *lines,
         WgSortedRack mover,
         WgSortedRack rival,
         int passes)
{
  int by_playing[] = { minimax_plays (lexicon, lines, mover, rival),
                       minimax_plays (lexicon, lines, rival, mover) };
  int gain = wg_sorted_rack_get_points (&rival, &lexicon->set)
             - wg_sorted_rack_get_points (&mover, &lexicon->set);

  for (int ply = WG_CROSSWORD_PASSES_TO_END - 1 - passes; ply >= 0; ply--)
    gain = ply % 2 == 0 ? MAX (gain, by_playing[0]) : MIN (gain, -by_playing[1]);
  return gain;
}

static void
test_solver_agrees_with_minimax (gconstpointer language)
{
  g_autoptr (WgWordList) words = new_sample_list (language);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const WgLexicon *lexicon = wg_lexicon_get (words, FALSE);
  WgTiles pool = lexicon->set.all;
  int n_with_passes = 0;

  pool.counts[WG_CROSSWORD_BLANK] = 0;
  for (int seed = 0; seed < (g_test_slow () ? 2000 : 60); seed++)
    {
      g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (WgCrosswordMove));
      g_autofree Sparring *sparring = sparring_new (lexicon, 2, seed);
      int solved = 0;
      WgCrosswordPosition position = { .n_seats = 2, .passes = seed % WG_CROSSWORD_PASSES_TO_END };
      int size = g_rand_int_range (rand, 1, 4);

      while (!sparring->game.is_over)
        sparring_step (sparring);
      position.board = sparring->board;
      position.racks[0] = wg_tiles_pick (&pool, size, rand);
      position.racks[1] = wg_tiles_pick (&pool, (g_test_slow () ? 6 : 5) - size, rand);

      g_assert_true (wg_crossword_solve (&position, words, FALSE, 0, &solved, line));
      g_assert_cmpint (solved, ==,
                       minimax (lexicon, &sparring->layout.lines,
                                wg_sorted_rack_from_tiles (&position.racks[0]),
                                wg_sorted_rack_from_tiles (&position.racks[1]), position.passes));
      n_with_passes +=
          g_array_index (line, WgCrosswordMove, line->len - 1).kind == WG_CROSSWORD_MOVE_PASS;
    }
  g_assert_cmpint (n_with_passes, >, 0);
}

typedef struct
{
  WgLeaves leaves;
  int count;
} Numbering;

static void
number_group (const WgSortedRack *group, int index, gpointer user_data)
{
  Numbering *numbering = user_data;

  g_assert_cmpint (index, >, 0);
  g_assert_cmpint (index, <, WG_LEAVE_GROUPS);
  g_assert_cmpint (numbering->leaves.weights[index], ==, 0);
  numbering->leaves.weights[index] = (gint16) (++numbering->count % 199 * 2 - 199);
}

static void
test_leaves_are_sums_and_read_back (void)
{
  g_autoptr (WgWordList) words = new_list ("sv", "öl\n");
  const WgTileSet *set = &wg_lexicon_get (words, FALSE)->set;
  g_autofree Numbering *numbering = g_new0 (Numbering, 1);
  g_autofree WgLeaves *leaves = g_new (WgLeaves, 1);
  g_autofree char *text = NULL;
  gint16 values[WG_RACK_PARTS];
  WgSortedRack rack;
  WgTiles tiles;

  wg_leaves_foreach_group (set, number_group, numbering);
  text = wg_leaves_format (&numbering->leaves, set);
  g_assert_true (wg_leaves_parse (leaves, text, set, NULL));
  g_assert_cmpmem (leaves, sizeof *leaves, &numbering->leaves, sizeof *leaves);

  g_assert_true (
      wg_leaves_parse (leaves, "# comment\nA 1\nAA 10\nÖ? 100\nAAÖ? 1000\nB 5\n", set, NULL));
  g_assert_true (wg_tiles_parse (&tiles, "AAAÖ?", set, NULL));
  rack = wg_sorted_rack_from_tiles (&tiles);
  wg_leaves_value_parts (leaves, &rack, values);
  g_assert_cmpint (values[0], ==, 0);
  g_assert_cmpint (values[3], ==, 12);
  g_assert_cmpint (values[wg_sorted_rack_get_whole (&rack)], ==, 3133);

  g_assert_false (wg_leaves_parse (leaves, "AAAAA 1\n", set, NULL));
  g_assert_false (wg_leaves_parse (leaves, "W 1\n", set, NULL));
  g_assert_false (wg_leaves_parse (leaves, "A\n", set, NULL));
}

int
main (int argc, char **argv)
{
  static const char *const languages[] = { "en", "sv" };
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } by_language[] = {
    { "generator-agrees-with-brute-force", test_generator_agrees_with_brute_force },
    { "best-play-is-the-best-generated", test_best_play_is_the_best_generated },
    { "solver-agrees-with-minimax", test_solver_agrees_with_minimax },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (by_language); i++)
    for (gsize language = 0; language < G_N_ELEMENTS (languages); language++)
      {
        g_autofree char *path =
            g_strdup_printf ("/search/%s/%s", by_language[i].name, languages[language]);

        g_test_add_data_func (path, languages[language], by_language[i].run);
      }
  g_test_add_func ("/search/cross-sets-stay-up-to-date", test_cross_sets_stay_up_to_date);
  g_test_add_func ("/search/rollouts-follow-the-rules", test_rollouts_follow_the_rules);
  g_test_add_func ("/search/leaves-are-sums-and-read-back", test_leaves_are_sums_and_read_back);
  return g_test_run ();
}
