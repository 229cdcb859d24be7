/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lexicon.h"

#include "wg-paths.h"

static void
copy_premiums (WgLexicon *self)
{
  for (int cell = 0; cell < WG_CROSSWORD_CELLS; cell++)
    {
      int row = cell / WG_CROSSWORD_SIZE, column = cell % WG_CROSSWORD_SIZE;

      self->letter_factors[row][column] = self->letter_factors[WG_CROSSWORD_SIZE + column][row] =
          wg_crossword_get_letter_factor (cell);
      self->word_factors[row][column] = self->word_factors[WG_CROSSWORD_SIZE + column][row] =
          wg_crossword_get_word_factor (cell);
    }
}

static void
number_choices (WgChoiceOrder *order)
{
  int counts[WG_CROSSWORD_RACK_SIZE + 1] = { 0 };

  for (guint part = 0; part < WG_RACK_PARTS; part++)
    {
      int size = wg_bits_count (part), choice = counts[size]++;

      order->parts[size][choice] = part;
      for (guint other = 0; other < WG_RACK_PARTS; other++)
        order->meeting[size][other] |= (guint64) ((part & other) != 0) << choice;
    }
}

/* Keeps as many as are sure to fit in the graph, whatever their letters. */
static void
keep_shortest (GArray *spellings)
{
  WgSpelling *words = (WgSpelling *) spellings->data;
  int quotas[WG_MAX_WORD_LENGTH + 1] = { 0 };
  int room = MIN (WG_GADDAG_MAX_NODES, WG_GADDAG_MAX_PREFIXES) - 1;
  guint n_kept = 0;

  for (guint i = 0; i < spellings->len; i++)
    quotas[words[i].length]++;
  for (int length = 1; length <= WG_MAX_WORD_LENGTH; length++)
    {
      quotas[length] = MIN (quotas[length], room / wg_gaddag_get_word_cost (length));
      room -= quotas[length] * wg_gaddag_get_word_cost (length);
    }
  for (guint i = 0; i < spellings->len; i++)
    if (quotas[words[i].length]-- > 0)
      words[n_kept++] = words[i];
  g_array_set_size (spellings, n_kept);
}

WgLexicon *
wg_lexicon_new (const WgWordList *words, gboolean family)
{
  GArray *spellings = wg_spellings_new (words, family);
  WgLexicon *self = g_new0 (WgLexicon, 1);

  wg_tile_set_parse (&self->set, words->language->tile_set, words->alphabet, NULL);
  self->language = words->language;
  self->letters = (1U << wg_alphabet_get_size (words->alphabet)) - 1;
  copy_premiums (self);
  number_choices (&self->choice_order);
  wg_pages_release_spare ();
  self->is_partial = !wg_gaddag_init (&self->gaddag, spellings);
  if (self->is_partial)
    {
      keep_shortest (spellings);
      wg_gaddag_init (&self->gaddag, spellings);
    }
  self->n_words = spellings->len;
  wg_anagrams_init (&self->anagrams, spellings);
  g_array_unref (spellings);
  wg_pages_release_spare ();
  return self;
}

void
wg_lexicon_free (WgLexicon *self)
{
  wg_gaddag_clear (&self->gaddag);
  wg_anagrams_clear (&self->anagrams);
  g_free (self);
}

/* Without its leaves a bot plays weakly, which is better than a game that cannot go on. */
static void
load_leaves (WgLexicon *self)
{
  g_autofree char *installed = g_strdup_printf ("wordgrid/leaves/%s.txt", self->language->id);
  g_autofree char *built = g_strdup_printf ("data/leaves/%s.txt", self->language->id);
  g_autofree char *path = wg_paths_find (installed, built);
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  if (!g_file_get_contents (path, &text, NULL, &error)
      || !wg_leaves_parse (&self->leaves, text, &self->set, &error))
    g_warning ("The leave values in %s cannot be read: %s", path, error->message);
}

static gpointer
make (const WgWordList *words, gconstpointer family)
{
  WgLexicon *self = wg_lexicon_new (words, family != NULL);

  load_leaves (self);
  return self;
}

const WgLexicon *
wg_lexicon_get (const WgWordList *words, gboolean family)
{
  static const WgDerivation whole = { make, (GDestroyNotify) wg_lexicon_free, NULL };
  static const WgDerivation for_family = { make, (GDestroyNotify) wg_lexicon_free, "family" };

  return wg_word_list_derive (words, family ? &for_family : &whole);
}
