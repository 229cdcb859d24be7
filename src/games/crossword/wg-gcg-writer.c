/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-gcg.h"

#include "wg-gcg-event.h"

/* Letters and digits only, and like none of @taken. */
static char *
make_nick (const char *name, const char *const *taken)
{
  g_autofree char *composed = g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
  GString *nick = g_string_new (NULL);
  gsize stem;

  for (const char *p = composed; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isalnum (c) || g_unichar_ismark (c))
        g_string_append_unichar (nick, c);
      else if (!g_str_has_suffix (nick->str, "_"))
        g_string_append_c (nick, '_');
    }
  stem = nick->len;
  for (int number = 2; g_strv_contains (taken, nick->str); number++)
    g_string_append_printf (g_string_truncate (nick, stem), "_%d", number);
  return g_string_free (nick, FALSE);
}

static void
append_heading (GString *text, const WgCrosswordHistory *history, GStrv nicks)
{
  WgCrosswordPosition usual = { .n_seats = history->n_seats };
  g_autofree char *empty = wg_crossword_position_format (&usual, &history->set);
  g_autofree char *opening = wg_crossword_position_format (&history->opening, &history->set);
  g_autofree char *tiles = g_ascii_strdown (history->language->name, -1);

  g_string_append (text, "#character-encoding UTF-8\n");
  for (int seat = 0; seat < history->n_seats; seat++)
    g_string_append_printf (text, "#player%d %s %s\n", seat + 1, nicks[seat], history->names[seat]);
  if (history->title != NULL)
    g_string_append_printf (text, "#title %s\n", history->title);
  if (history->lexicon != NULL)
    g_string_append_printf (text, "#lexicon %s\n", history->lexicon);
  if (!g_str_equal (history->language->id, "en"))
    g_string_append_printf (text, "#tile-distribution %s\n", tiles);
  if (!g_str_equal (opening, empty))
    g_string_append_printf (text, "#wordgrid-position %s\n", opening);
}

/* The index of the turn that goes out, if the game closes as it does here: with that gain, and then
 * the others' losses. Else the number of turns. */
static guint
find_shared_settlement (const WgCrosswordHistory *history)
{
  guint end = history->turns->len, losers = 0;

  for (guint index = end; index-- > 0;)
    {
      const WgCrosswordTurn *turn = wg_crossword_history_get_turn (history, index);

      if (turn->kind == WG_CROSSWORD_TURN_WENT_OUT && losers != 0 && !(losers & 1U << turn->seat))
        return index;
      if (turn->kind != WG_CROSSWORD_TURN_LEFT_OVER)
        break;
      losers |= 1U << turn->seat;
    }
  return end;
}

static void
append_turns (GString *text, const WgCrosswordHistory *history, GStrv nicks)
{
  guint went_out = find_shared_settlement (history);

  for (guint i = 0; i < history->turns->len; i++)
    {
      WgCrosswordTurn turn = *wg_crossword_history_get_turn (history, i);
      /* Other programs pass over a pragma, but would stop at these as events. */
      gboolean is_ours = i > went_out || turn.kind == WG_CROSSWORD_TURN_RESIGN;
      g_auto (GStrv) note = g_strsplit (turn.note != NULL ? turn.note : "", "\n", -1);
      g_autofree char *event = NULL;

      /* They expect the finisher to gain double, and nobody to lose. */
      if (i == went_out)
        {
          turn.total += turn.points;
          turn.points *= 2;
        }
      event = wg_gcg_event_format (&turn, &history->set);
      g_string_append_printf (text, "%s%s: %s\n", is_ours ? "#wordgrid-event " : ">",
                              nicks[turn.seat], event);
      for (int line = 0; note[line] != NULL; line++)
        g_string_append_printf (text, "#note %s\n", note[line]);
    }
}

static void
append_close (GString *text, const WgCrosswordHistory *history)
{
  if (history->ending != WG_CROSSWORD_GOING_ON)
    {
      g_string_append (text, "#wordgrid-final");
      for (int seat = 0; seat < history->n_seats; seat++)
        g_string_append_printf (text, " %d", history->scores[seat]);
      g_string_append_c (text, '\n');
      return;
    }
  for (int seat = 0; seat < history->n_seats; seat++)
    {
      g_autofree char *rack = wg_tiles_format (&history->last_racks[seat], &history->set);

      if (*rack != '\0')
        g_string_append_printf (text, "#rack%d %s\n", seat + 1, rack);
    }
}

char *
wg_gcg_format (const WgCrosswordHistory *history)
{
  char *nicks[WG_MAX_SEATS + 1] = { NULL };
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < history->n_seats; seat++)
    nicks[seat] = make_nick (history->names[seat], (const char *const *) nicks);
  append_heading (text, history, nicks);
  append_turns (text, history, nicks);
  append_close (text, history);
  for (int seat = 0; seat < history->n_seats; seat++)
    g_free (nicks[seat]);
  return g_string_free (text, FALSE);
}
