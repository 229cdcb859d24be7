/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-appeal.h"

#include "wg-error.h"

#include <glib/gi18n.h>

WgAppeal *
wg_appeal_new (const WgSetup *setup,
               const WgStatus *status,
               const char *move,
               const GError *refusal)
{
  const char *const *words = wg_refusal_get_words (refusal);
  guint others = 0;
  WgAppeal *self;

  for (int seat = 0; seat < setup->n_seats; seat++)
    if (seat != status->turn && setup->seats[seat].bot == NULL && !(status->resigned & 1U << seat))
      others |= 1U << seat;
  if (words == NULL || (others == 0 && g_strcmp0 (wg_setup_get (setup, "hints"), "off") == 0))
    return NULL;

  self = g_new (WgAppeal, 1);
  *self = (WgAppeal){ status->turn, g_strdup (move), g_strdupv ((char **) words), others };
  return self;
}

void
wg_appeal_free (WgAppeal *self)
{
  g_free (self->move);
  g_strfreev (self->words);
  g_free (self);
}

int
wg_appeal_find_speaker (const WgAppeal *self, guint seats)
{
  if (seats & self->undecided)
    return g_bit_nth_lsf (seats & self->undecided, -1);
  return seats & 1U << self->seat ? self->seat : WG_NO_SEAT;
}

/* It takes the room of small buttons, so that the dock does not grow. */
void
wg_appeal_offer (WgScene *scene)
{
  for (guint i = 0; i < scene->actions->len; i++)
    {
      WgAction *action = &g_array_index (scene->actions, WgAction, i);

      if ((action->flags & WG_ACTION_MINOR)
          && (scene->is_traced || (action->flags & WG_ACTION_DISABLED)
              || g_str_equal (action->id, "resign")))
        action->flags = (action->flags & ~WG_ACTION_MINOR) | WG_ACTION_TUCKED_AWAY;
    }
  /* Translators: a button, after a word was refused: asks the other players to allow it. */
  wg_actions_add (scene->actions, WG_APPEAL_ACTION, _ ("Ask the Table"), WG_ACTION_MINOR);
}

void
wg_appeal_fill_scene (const WgAppeal *self, guint seats, WgScene *scene)
{
  g_autofree char *words = g_strjoinv (", ", self->words);
  const char *asker = scene->players[self->seat].name;
  int speaker = wg_appeal_find_speaker (self, seats);
  g_autoptr (GString) awaited = g_string_new (NULL);

  /* Translators: a heading, with a player and one or more words. */
  scene->headline = wg_scene_printf (scene, _ ("%s asks to allow %s"), asker, words);
  if (speaker == WG_NO_SEAT)
    return;

  if (speaker == self->seat)
    {
      for (int seat = 0; seat < scene->n_players; seat++)
        if (self->undecided & 1U << seat)
          g_string_append_printf (awaited, "%s%s", awaited->len > 0 ? ", " : "",
                                  scene->players[seat].name);
      /* Translators: %s is one or more words. */
      scene->prompt.title = wg_scene_printf (scene, _ ("Asking to Allow %s"), words);
      /* Translators: %s is one or more players. */
      scene->prompt.body = wg_scene_printf (scene, _ ("Waiting for %s."), awaited->str);
      wg_actions_add (scene->prompt.answers, "cancel", _ ("Withdraw"), 0);
      return;
    }

  /* Translators: the player who is to answer, and one or more words. */
  scene->prompt.title =
      wg_scene_printf (scene, _ ("%s, Allow %s?"), scene->players[speaker].name, words);
  scene->prompt.body = wg_scene_printf (
      scene,
      /* Translators: %s is the player who asks. */
      ngettext (
          "%s wants to play this word, which is not in the list. If everyone agrees, it counts for the rest of the game.",
          "%s wants to play these words, which are not in the list. If everyone agrees, they count for the rest of the game.",
          g_strv_length (self->words)),
      asker);
  /* Neither is suggested, or the key that asked would answer too. The seat in the id keeps a
   * second tap from answering for the next person at this screen. */
  wg_actions_add (scene->prompt.answers, "cancel", _ ("Don’t Allow"), 0);
  wg_actions_add (scene->prompt.answers, wg_scene_printf (scene, "agree %d", speaker), _ ("Allow"),
                  0);
}

char *
wg_appeal_tell_asked (const WgAppeal *self, const WgSetup *setup)
{
  g_autofree char *name = wg_setup_dup_seat_name (setup, self->seat);
  g_autofree char *words = g_strjoinv (", ", self->words);

  /* Translators: a player, and one or more words. */
  return g_strdup_printf (_ ("%s asks the table to allow %s."), name, words);
}

char *
wg_appeal_tell_answer (const WgAppeal *self, const WgSetup *setup, int seat, gboolean agrees)
{
  g_autofree char *name = wg_setup_dup_seat_name (setup, seat);
  g_autofree char *words = g_strjoinv (", ", self->words);

  if (agrees)
    /* Translators: a player, and one or more words. */
    return g_strdup_printf (_ ("%s allows %s."), name, words);
  if (seat == self->seat)
    /* Translators: a player, and one or more words. */
    return g_strdup_printf (_ ("%s no longer asks to allow %s."), name, words);
  /* Translators: a player, and one or more words. */
  return g_strdup_printf (_ ("%s does not allow %s."), name, words);
}

char *
wg_appeal_tell_allowed (const char *const *words)
{
  g_autofree char *joined = g_strjoinv (", ", (char **) words);

  return g_strdup_printf (_ ("The table allowed %s."), joined);
}
