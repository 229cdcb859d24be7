/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-list-phrases.h"

#include <glib/gi18n.h>

char *
wg_phrase_word_count (int count)
{
  g_autofree char *number = g_strdup_printf ("%'d", count);

  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("%s word", "%s words", count), number);
}

char *
wg_phrase_own_list (const WgOwnList *list)
{
  g_autofree char *size = wg_phrase_word_count (list->n_words);

  if (list->deals_grids)
    return g_steal_pointer (&size);
  /* Translators: %s is such as "25 words". */
  return g_strdup_printf (_ ("%s, too few to deal a Clash grid"), size);
}

char *
wg_phrase_house_words (const WgHouseWords *house)
{
  if (wg_house_words_count (house) == 0)
    /* Translators: there are no house words. */
    return g_strdup (_ ("None yet"));
  /* Translators: how many house words there are of each kind. */
  return g_strdup_printf (_ ("Added: %u, banned: %u"), house->words[WG_HOUSE_ADDED]->len,
                          house->words[WG_HOUSE_BANNED]->len);
}
