/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-test-support.h"
#include "wg-word-graph-builder.h"

#define N_WORDS 20000

typedef struct
{
  WgLetter letters[WG_MAX_WORD_LENGTH];
  int length;
} Word;

typedef struct
{
  WgTier tier;
  gboolean blocked;
} Entry;

static Word
random_word (int n_letters)
{
  Word word = { .length = g_test_rand_int_range (1, WG_MAX_WORD_LENGTH + 1) };

  for (int i = 0; i < word.length; i++)
    word.letters[i] = g_test_rand_int_range (0, n_letters);
  return word;
}

static GBytes *
key_of (const Word *word)
{
  return g_bytes_new (word->letters, word->length * sizeof (WgLetter));
}

/* Puts the same random words, some of them many times, in the graph and in @entries. */
static WgWordGraph *
build_random_graph (int n_letters, GHashTable *entries)
{
  g_autoptr (WgWordGraphBuilder) builder = wg_word_graph_builder_new ();

  for (int i = 0; i < N_WORDS; i++)
    {
      Word word = random_word (n_letters);
      Entry entry = { g_test_rand_int_range (0, WG_TIER_NONE), g_test_rand_int_range (0, 9) == 0 };
      GBytes *key = key_of (&word);
      const Entry *earlier = g_hash_table_lookup (entries, key);

      wg_word_graph_builder_add (builder, word.letters, word.length, entry.tier, entry.blocked);
      if (earlier != NULL)
        entry = (Entry){ MIN (entry.tier, earlier->tier), entry.blocked || earlier->blocked };
      g_hash_table_replace (entries, key, g_memdup2 (&entry, sizeof entry));
    }
  return wg_word_graph_builder_finish (builder);
}

static gboolean
check_word (const WgWordGraph *graph, GHashTable *entries, const Word *word)
{
  g_autoptr (GBytes) key = key_of (word);
  const Entry *entry = g_hash_table_lookup (entries, key);
  const WgEdge *edge = wg_word_graph_find (graph, word->letters, word->length);
  gboolean is_blocked = edge != NULL && (edge->flags & WG_EDGE_BLOCKED);

  g_assert_cmpint (edge != NULL ? edge->tier : WG_TIER_NONE, ==,
                   entry != NULL ? entry->tier : WG_TIER_NONE);
  g_assert_cmpint (is_blocked, ==, entry != NULL && entry->blocked);
  return entry != NULL;
}

/* Returns how many words begin with @prefix. */
static guint
check_subtree (const WgWordGraph *graph, GHashTable *entries, const WgEdge *from, Word prefix)
{
  guint count = check_word (graph, entries, &prefix);

  if (from->children == 0)
    return count;
  g_assert_cmpint (prefix.length++, <, WG_MAX_WORD_LENGTH);
  for (const WgEdge *edge = &graph->edges[from->children];; edge++)
    {
      prefix.letters[prefix.length - 1] = edge->letter;
      count += check_subtree (graph, entries, edge, prefix);
      if (edge->flags & WG_EDGE_LAST)
        return count;
      g_assert_cmpint (edge[0].letter, <, edge[1].letter);
    }
}

static void
test_against_hash_table (gconstpointer data)
{
  int n_letters = *(const int *) data;
  g_autoptr (GHashTable) entries =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  g_autoptr (WgWordGraph) built = build_random_graph (n_letters, entries);
  g_autoptr (WgWordGraph) mapped = NULL;
  g_autoptr (TestFile) path = write_test_file ("", 0);

  g_assert_true (wg_word_graph_save (built, path, NULL));
  mapped = wg_word_graph_map (path, NULL);
  g_assert_true (g_bytes_equal (mapped->storage, built->storage));

  g_assert_cmpuint (check_subtree (mapped, entries, mapped->edges, (Word){ 0 }), ==,
                    g_hash_table_size (entries));
  for (int i = 0; i < N_WORDS; i++)
    {
      Word word = random_word (n_letters + 1);

      check_word (mapped, entries, &word);
    }
}

static void
test_tails_are_shared (void)
{
  g_autoptr (WgWordGraphBuilder) builder = wg_word_graph_builder_new ();
  g_autoptr (WgWordGraph) graph = NULL;

  for (int i = 0; i < 1000; i++)
    wg_word_graph_builder_add (builder, (WgLetter[]){ i / 100, i / 10 % 10, i % 10 }, 3,
                               WG_TIER_EASY, FALSE);
  graph = wg_word_graph_builder_finish (builder);
  g_assert_cmpuint (graph->n_edges, ==, 1 + 3 * 10);
}

static void
test_empty (void)
{
  g_autoptr (WgWordGraphBuilder) builder = wg_word_graph_builder_new ();
  g_autoptr (WgWordGraph) graph = wg_word_graph_builder_finish (builder);

  g_assert_null (wg_word_graph_follow (graph, graph->edges, 0));
}

static void
assert_damaged (const char *contents, gsize length)
{
  g_autoptr (TestFile) path = write_test_file (contents, (gssize) length);
  g_autoptr (GError) error = NULL;

  g_assert_null (wg_word_graph_map (path, &error));
  g_assert_error (error, WG_ERROR, WG_ERROR_INVALID);
}

static void
test_damaged_file (void)
{
  g_autoptr (WgWordGraphBuilder) builder = wg_word_graph_builder_new ();
  g_autoptr (WgWordGraph) graph = NULL;
  g_autoptr (TestFile) path = write_test_file ("", 0);
  g_autofree char *contents = NULL;
  gsize size = 0;

  wg_word_graph_builder_add (builder, (WgLetter[]){ 2, 0, 19 }, 3, WG_TIER_EASY, FALSE);
  graph = wg_word_graph_builder_finish (builder);
  g_assert_true (wg_word_graph_save (graph, path, NULL));
  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));

  for (gsize length = 0; length < size; length++)
    assert_damaged (contents, length);
  assert_damaged (contents, size + 1);
  contents[0]++;
  assert_damaged (contents, size);
}

/* One word of @length letters, under a root with @root_letter. */
static gboolean
is_chain_sound (int length, WgLetter root_letter)
{
  WgEdge edges[WG_MAX_WORD_LENGTH + 2] = { { length, root_letter, WG_TIER_NONE, WG_EDGE_LAST } };
  g_autoptr (WgWordGraph) graph = NULL;

  for (int i = 1; i <= length; i++)
    edges[i] = (WgEdge){ i - 1, 0, WG_TIER_CORE, WG_EDGE_LAST };
  graph = wg_word_graph_new (g_bytes_new (edges, (length + 1) * sizeof *edges));
  return wg_word_graph_is_sound (graph, 26);
}

static void
test_unsafe_to_walk (void)
{
  g_assert_true (is_chain_sound (WG_MAX_WORD_LENGTH, 0));
  g_assert_false (is_chain_sound (WG_MAX_WORD_LENGTH + 1, 0));
  g_assert_false (is_chain_sound (2, 26));
}

int
main (int argc, char **argv)
{
  static const int tiny = 2, latin = 26, huge = N_AKSHARAS;

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/word-graph/hash-table/tiny", &tiny, test_against_hash_table);
  g_test_add_data_func ("/word-graph/hash-table/latin", &latin, test_against_hash_table);
  g_test_add_data_func ("/word-graph/hash-table/huge", &huge, test_against_hash_table);
  g_test_add_func ("/word-graph/tails-are-shared", test_tails_are_shared);
  g_test_add_func ("/word-graph/empty", test_empty);
  g_test_add_func ("/word-graph/damaged-file", test_damaged_file);
  g_test_add_func ("/word-graph/unsafe-to-walk", test_unsafe_to_walk);
  return g_test_run ();
}
