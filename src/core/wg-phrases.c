/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-phrases.h"

#include <glib/gi18n.h>
#include <string.h>

char *
wg_phrase_count (const char *name, int count)
{
  /* "Player 1 0" would read, and sound, like one number. */
  gboolean ends_in_digit = *name != '\0' && g_ascii_isdigit (name[strlen (name) - 1]);

  return g_strdup_printf ("%s%s %d", name, ends_in_digit ? ":" : "", count);
}

char *
wg_phrase_scores (const WgSetup *setup, const int *scores)
{
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      g_autofree char *name = wg_setup_dup_seat_name (setup, seat);
      g_autofree char *score = wg_phrase_count (name, scores[seat]);

      g_string_append_printf (text, "%s%s", score, seat + 1 < setup->n_seats ? ", " : ".");
    }
  return g_string_free (text, FALSE);
}

char *
wg_phrase_bot (const WgChoice *level)
{
  /* Translators: %s is a level, such as Easy. */
  return g_strdup_printf (_ ("Computer: %s"), wg_choice_get_label (level));
}

char *
wg_phrase_turn (const WgSetup *setup, int seat)
{
  g_autofree char *name = wg_setup_dup_seat_name (setup, seat);

  /* Translators: %s is a player. */
  return g_strdup_printf (_ ("%s to play"), name);
}

char *
wg_phrase_winners (const WgSetup *setup, guint winners)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  for (int seat = 0; seat < setup->n_seats; seat++)
    if (winners & (1U << seat))
      {
        g_autofree char *name = wg_setup_dup_seat_name (setup, seat);

        g_string_append_printf (names, "%s%s", count++ > 0 ? ", " : "", name);
      }

  if (count == 1)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s wins"), names->str);
  if (count == setup->n_seats)
    return g_strdup (_ ("It’s a draw"));
  /* Translators: %s is a list of players. */
  return g_strdup_printf (_ ("A shared win: %s"), names->str);
}
