/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-unseen.h"

#include "wg-crossword-outlook.h"
#include "wg-crossword-story.h"
#include "wg-text.h"

#include <glib/gi18n.h>

static WgTiles
count (const WgCrosswordView *view)
{
  return wg_crossword_count_unseen (&view->table.board, &view->rack, &view->table.set);
}

/* "38 vowels, 53 consonants, 2 blanks" */
static char *
summarize (const WgCrosswordTable *table, const WgTiles *tiles)
{
  g_auto (GStrv) vowels = wg_text_split (wg_setup_get_language (table->setup)->vowels);
  int n_vowels = 0, n_blanks = tiles->counts[WG_CROSSWORD_BLANK], n_consonants;
  GString *text = g_string_new (NULL);

  for (int i = 0; vowels[i] != NULL; i++)
    n_vowels += tiles->counts[wg_alphabet_find (table->set.alphabet, vowels[i])];
  n_consonants = wg_tiles_count (tiles) - n_vowels - n_blanks;

  wg_list (text, ngettext ("%d vowel", "%d vowels", n_vowels), n_vowels);
  wg_list (text, ngettext ("%d consonant", "%d consonants", n_consonants), n_consonants);
  /* Translators: tiles that can be any letter. */
  wg_list (text, ngettext ("%d blank", "%d blanks", n_blanks), n_blanks);
  return g_string_free (text, FALSE);
}

void
wg_crossword_fill_unseen (const WgCrosswordView *view, WgScene *scene)
{
  const WgTileSet *set = &view->table.set;
  WgTiles unseen = count (view);
  int total = wg_tiles_count (&unseen);

  /* Translators: the bag and the other racks together. */
  scene->unseen.title =
      wg_scene_printf (scene, ngettext ("%d tile unseen", "%d tiles unseen", total), total);
  scene->unseen.summary = wg_scene_take (scene, summarize (&view->table, &unseen));
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    if (set->all.counts[kind] > 0)
      {
        WgTally tally = { wg_tile_set_get_text (set, kind), unseen.counts[kind] };

        tally.label =
            wg_scene_printf (scene, "%d %s", tally.count, wg_crossword_tell_kind (set, kind));
        g_array_append_val (scene->unseen.kinds, tally);
      }
}

void
wg_crossword_tell_unseen (const WgCrosswordView *view, const WgVoice *voice, GString *answer)
{
  WgTiles unseen = count (view);
  int total = wg_tiles_count (&unseen);
  g_autofree char *summary = summarize (&view->table, &unseen);
  g_autoptr (GString) kinds = g_string_new (NULL);

  if (total == 0)
    {
      wg_say (answer, "%s", _ ("No tile is unseen."));
      return;
    }
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    if (unseen.counts[kind] > 0)
      wg_list (kinds, "%d %s", unseen.counts[kind],
               wg_voice_say_letter (voice, wg_crossword_tell_kind (&view->table.set, kind)));
  /* Translators: the bag and the other racks together; %s is like "8 A, 2 B". */
  wg_say (answer, ngettext ("%d tile unseen: %s.", "%d tiles unseen: %s.", total), total,
          kinds->str);
  wg_say (answer, "%s.", summary);
}
