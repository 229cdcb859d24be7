/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-gcg.h"

#include "wg-error.h"
#include "wg-gcg-event.h"
#include "wg-gcg-lines.h"
#include "wg-paths.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LABEL_LENGTH 120

/* One reading of a record, with the tiles of one language. */
typedef struct
{
  WgCrosswordHistory *history;
  char *nicks[WG_MAX_SEATS];
  gboolean names_players;
  WgCrosswordBoard board;
  int last_mover;
  int last_play; /* its index, while it can be withdrawn; else -1 */
  GString *note; /* on the latest turn */
  int finals[WG_MAX_SEATS];
  gboolean has_finals;

  /* How well the language fits. */
  const WgGcgLine *line; /* the last that was read */
  int n_right_scores;
  GError *error;
} Reading;

static void
reading_free (Reading *self)
{
  g_clear_pointer (&self->history, wg_crossword_history_unref);
  for (int seat = 0; seat < WG_MAX_SEATS; seat++)
    g_free (self->nicks[seat]);
  g_string_free (self->note, TRUE);
  g_clear_error (&self->error);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reading, reading_free)

static gboolean
is_pragma (const WgGcgLine *line, const char *name)
{
  return g_strcmp0 (line->pragma, name) == 0;
}

/* The seat in a pragma such as "rack2", perhaps one that no table has; else WG_NO_SEAT. */
static int
get_pragma_seat (const WgGcgLine *line, const char *name)
{
  int number = 0;

  if (line->pragma != NULL && g_str_has_prefix (line->pragma, name))
    wg_text_to_int (line->pragma + strlen (name), 1, G_MAXINT, &number);
  return number - 1;
}

/* The list in a lexicon such as "WordGrid-sv-easy", if it is of @language. */
static const char *
get_own_list (const WgGcgLine *line, const WgLanguage *language)
{
  g_autofree char *prefix = g_strdup_printf (WG_GCG_LEXICON_PREFIX "%s-", language->id);

  if (!is_pragma (line, "lexicon") || strncmp (line->text, prefix, strlen (prefix)) != 0)
    return NULL;
  return line->text + strlen (prefix);
}

static gboolean
seat_player (Reading *self, int seat, const char *nick, const char *name, GError **error)
{
  WgCrosswordHistory *history = self->history;

  if (seat >= WG_MAX_SEATS)
    return wg_invalid (error, _ ("A game has at most %d players."), WG_MAX_SEATS);
  if (self->nicks[seat] != NULL)
    return wg_invalid (error, _ ("Player %d is named twice. A record holds one game."), seat + 1);

  self->nicks[seat] = g_strdup (nick);
  history->n_seats = MAX (history->n_seats, seat + 1);
  history->names[seat] = wg_text_printable (*name != '\0' ? name : nick, WG_MAX_NAME_LENGTH);
  return *history->names[seat] != '\0' || wg_invalid (error, _ ("The player has no name."));
}

/* Gives the nickname, and moves @text past it. */
static char *
take_nick (const char **text)
{
  const char *start = *text;
  const char *colon = strrchr (start, ':');

  /* A nickname may hold colons too. */
  for (const char *p = colon; p != NULL && p > start; p--)
    if (p[0] == ':' && g_ascii_isspace (p[1]))
      colon = p;
  if (colon == NULL)
    return NULL;
  *text = colon + 1;
  return g_strstrip (g_strndup (start, colon - start));
}

static gboolean
read_player (Reading *self, const WgGcgLine *line, GError **error)
{
  gsize length = strcspn (line->text, " \t");
  g_autofree char *nick = g_strndup (line->text, length);
  int seat = get_pragma_seat (line, "player");

  self->names_players |= seat != WG_NO_SEAT;
  return seat == WG_NO_SEAT || seat_player (self, seat, nick, line->text + length, error);
}

/* Where no player is named, they sit in the order that they first move. */
static gboolean
read_newcomer (Reading *self, const WgGcgLine *line, GError **error)
{
  const char *text = line->text;
  g_autofree char *nick = line->pragma == NULL && !self->names_players ? take_nick (&text) : NULL;

  for (int seat = 0; seat < self->history->n_seats; seat++)
    if (g_strcmp0 (nick, self->nicks[seat]) == 0)
      return TRUE;
  return nick == NULL || seat_player (self, self->history->n_seats, nick, "", error);
}

static gboolean
read_opening (Reading *self, const char *text, GError **error)
{
  WgCrosswordHistory *history = self->history;

  if (!wg_crossword_position_parse (&history->opening, text, &history->set, error))
    return FALSE;
  if (history->opening.n_seats != history->n_seats)
    return wg_invalid (error, _ ("The position must have one rack for each player."));
  self->board = history->opening.board;
  memcpy (history->scores, history->opening.scores, sizeof history->scores);
  return TRUE;
}

static gboolean
read_finals (Reading *self, const char *text, GError **error)
{
  g_auto (GStrv) fields = wg_text_split (text);

  self->has_finals = (int) g_strv_length (fields) == self->history->n_seats;
  for (int seat = 0; self->has_finals && fields[seat] != NULL; seat++)
    self->has_finals =
        wg_text_to_int (fields[seat], -WG_GCG_MAX_SCORE, WG_GCG_MAX_SCORE, &self->finals[seat]);
  return self->has_finals || wg_invalid (error, _ ("There must be a final score for each player."));
}

static gboolean
read_heading (Reading *self, const WgGcgLine *line, GError **error)
{
  WgCrosswordHistory *history = self->history;
  const char *list = get_own_list (line, history->language);

  if (list != NULL && history->list == NULL && wg_word_list_is_built_in_id (list))
    history->list = g_strdup (list);
  if (is_pragma (line, "lexicon") && history->lexicon == NULL && *line->text != '\0')
    history->lexicon = wg_text_printable (line->text, MAX_LABEL_LENGTH);
  if (is_pragma (line, "title") && history->title == NULL && *line->text != '\0')
    history->title = wg_text_printable (line->text, MAX_LABEL_LENGTH);
  if (is_pragma (line, "wordgrid-position"))
    return read_opening (self, line->text, error);
  return !is_pragma (line, "wordgrid-final") || read_finals (self, line->text, error);
}

/* Of players who share a nickname, it is the one whose total adds up, or else whose turn it is. */
static gboolean
find_seat (Reading *self, const char *nick, WgCrosswordTurn *turn, GError **error)
{
  const WgCrosswordHistory *history = self->history;
  int first = self->last_mover + wg_crossword_turn_is_move (turn);
  g_autofree char *excerpt = wg_text_excerpt (nick);

  turn->seat = WG_NO_SEAT;
  for (int i = 0; i < history->n_seats; i++)
    {
      int seat = (first + i) % history->n_seats;

      if (!g_str_equal (self->nicks[seat], nick))
        continue;
      if (history->scores[seat] + turn->points == turn->total)
        {
          turn->seat = seat;
          break;
        }
      if (turn->seat == WG_NO_SEAT)
        turn->seat = seat;
    }
  return turn->seat != WG_NO_SEAT
         || wg_invalid (error, _ ("“%s” is not one of the players."), excerpt);
}

static gboolean
withdraw (Reading *self, WgCrosswordTurn *turn, GError **error)
{
  WgCrosswordTurn *play =
      self->last_play >= 0 ? wg_crossword_history_get_turn (self->history, self->last_play) : NULL;

  if (play == NULL || play->seat != turn->seat)
    return wg_invalid (error, _ ("This player has no play to withdraw."));
  play->is_withdrawn = TRUE;
  turn->move = play->move;
  turn->word = play->word;
  turn->n_tiles = play->n_tiles;
  /* Some records show the loss only in the total. */
  turn->points = turn->total - self->history->scores[turn->seat];
  wg_crossword_board_lift (&self->board, &play->move.placement);
  self->last_play = -1;
  return TRUE;
}

static void
close_note (Reading *self)
{
  GArray *turns = self->history->turns;

  if (turns->len > 0 && *g_strstrip (self->note->str) != '\0')
    wg_crossword_history_get_turn (self->history, turns->len - 1)->note =
        g_strdup (self->note->str);
  g_string_truncate (self->note, 0);
}

static gboolean
follow_turn (Reading *self, WgCrosswordTurn *turn, GError **error)
{
  WgCrosswordHistory *history = self->history;

  if (turn->kind == WG_CROSSWORD_TURN_WITHDRAWAL)
    return withdraw (self, turn, error);
  if (turn->kind == WG_CROSSWORD_TURN_WENT_OUT)
    history->ending = WG_CROSSWORD_WENT_OUT;
  if (turn->kind == WG_CROSSWORD_TURN_LEFT_OVER && history->ending == WG_CROSSWORD_GOING_ON)
    history->ending = WG_CROSSWORD_PASSED_OUT;
  if (!wg_crossword_turn_is_move (turn))
    return TRUE;

  if (history->ending != WG_CROSSWORD_GOING_ON)
    return wg_invalid (error, _ ("The game has ended."));
  self->last_mover = turn->seat;
  history->last_racks[turn->seat] = (WgTiles){ 0 };
  if (turn->kind == WG_CROSSWORD_TURN_PLAY)
    {
      self->last_play = (int) history->turns->len;
      wg_crossword_board_place (&self->board, &turn->move.placement);
    }
  return TRUE;
}

static gboolean
read_event (Reading *self, const char *text, GError **error)
{
  WgCrosswordHistory *history = self->history;
  g_autofree char *nick = take_nick (&text);
  WgCrosswordTurn turn;
  int rule_points = 0;

  if (history->turns->len == WG_GCG_MAX_TURNS)
    {
      g_set_error (error, WG_ERROR, WG_ERROR_TOO_LARGE,
                   _ ("The record has more than the limit of %d turns."), WG_GCG_MAX_TURNS);
      return FALSE;
    }
  if (nick == NULL)
    return wg_invalid (error, _ ("A turn begins with a player’s nickname and a colon."));
  if (!wg_gcg_event_parse (&turn, text, &self->board, &history->set, &rule_points, error)
      || !find_seat (self, nick, &turn, error) || !follow_turn (self, &turn, error))
    return FALSE;

  self->n_right_scores += turn.kind == WG_CROSSWORD_TURN_PLAY && turn.points == rule_points;
  close_note (self);
  /* The recorded total stands, whether or not it adds up. */
  history->scores[turn.seat] = turn.total - turn.points;
  wg_crossword_history_append (history, &turn);
  return TRUE;
}

static gboolean
read_course (Reading *self, const WgGcgLine *line, GError **error)
{
  WgCrosswordHistory *history = self->history;
  int seat = get_pragma_seat (line, "rack");

  if (line->pragma == NULL || is_pragma (line, "wordgrid-event"))
    return read_event (self, line->text, error);
  if (seat != WG_NO_SEAT && seat < history->n_seats)
    return wg_tiles_parse (&history->last_racks[seat], line->text, &history->set, error);
  if (is_pragma (line, "note"))
    {
      g_autofree char *text = wg_text_printable (line->text, G_MAXINT);

      g_string_append_printf (self->note, "%s\n", text);
    }
  return TRUE;
}

/* Gives the finisher the true gain in place of the double one, and the others their losses. */
static void
apply_final (WgCrosswordHistory *history, int seat, int final)
{
  WgCrosswordTurn loss = { WG_CROSSWORD_TURN_LEFT_OVER, seat };
  gboolean has_later_turn = FALSE;

  loss.points = final - history->scores[seat];
  for (guint i = history->turns->len; i > 0; i--)
    {
      WgCrosswordTurn *turn = wg_crossword_history_get_turn (history, i - 1);
      gboolean is_last_of_seat = turn->seat == seat && !has_later_turn;

      has_later_turn |= turn->seat == seat;
      if (turn->kind != WG_CROSSWORD_TURN_WENT_OUT)
        continue;
      if (is_last_of_seat)
        {
          turn->points += loss.points;
          turn->total = history->scores[seat] = final;
          return;
        }
      if (history->n_seats == 2 && turn->n_tiles <= WG_CROSSWORD_RACK_SIZE)
        {
          loss.rack = loss.move.tiles = turn->move.tiles;
          loss.n_tiles = turn->n_tiles;
        }
    }
  if (loss.points != 0)
    wg_crossword_history_append (history, &loss);
}

static void
conclude (Reading *self)
{
  WgCrosswordHistory *history = self->history;
  WgCrosswordMoment end = wg_crossword_history_get_moment (history, history->turns->len);
  int n_playing = 0;

  close_note (self);
  for (int seat = 0; seat < history->n_seats; seat++)
    {
      n_playing += !end.has_resigned[seat];
      if (self->has_finals)
        apply_final (history, seat, self->finals[seat]);
    }
  if (n_playing < WG_CROSSWORD_MIN_SEATS)
    history->ending = WG_CROSSWORD_CONCEDED;
  else if (self->has_finals && history->ending != WG_CROSSWORD_WENT_OUT)
    history->ending = end.passes >= WG_CROSSWORD_PASSES_TO_END ? WG_CROSSWORD_PASSED_OUT
                                                               : WG_CROSSWORD_ENDED_EARLY;
}

static gboolean
read_each (Reading *self, GArray *lines, gboolean (*read) (Reading *, const WgGcgLine *, GError **))
{
  for (guint i = 0; i < lines->len; i++)
    {
      const WgGcgLine *line = &g_array_index (lines, WgGcgLine, i);

      self->line = line;
      if (!read (self, line, &self->error))
        return wg_gcg_blame_line (line->number, &self->error);
    }
  return TRUE;
}

static gboolean
check_players (Reading *self)
{
  self->history->opening.n_seats = self->history->n_seats;
  if (self->history->n_seats == 0)
    return wg_invalid (&self->error, _ ("It has no players and no turns."));
  for (int seat = 0; seat < MAX (self->history->n_seats, WG_CROSSWORD_MIN_SEATS); seat++)
    if (self->nicks[seat] == NULL)
      {
        g_set_error (&self->error, WG_ERROR, WG_ERROR_INVALID,
                     _ ("The line “#player%d” is missing."), seat + 1);
        return FALSE;
      }
  return TRUE;
}

/* Pragmas about the whole game count wherever they stand, so each kind has a pass of its own. */
static Reading *
read_as (GArray *lines, const WgLanguage *language)
{
  Reading *self = g_new0 (Reading, 1);

  self->history = wg_crossword_history_new (language);
  self->note = g_string_new (NULL);
  self->last_play = -1;
  if (read_each (self, lines, read_player) && read_each (self, lines, read_newcomer)
      && check_players (self) && read_each (self, lines, read_heading))
    {
      self->last_mover = self->history->n_seats - 1;
      if (read_each (self, lines, read_course))
        conclude (self);
    }
  return self;
}

static const WgLanguage *
find_named_language (GArray *lines)
{
  for (const WgChoice *choice = wg_choice_list_tiled_languages (); choice->value != NULL; choice++)
    {
      const WgLanguage *language = wg_language_find (choice->value, NULL);

      for (guint i = 0; i < lines->len; i++)
        {
          const WgGcgLine *line = &g_array_index (lines, WgGcgLine, i);

          if (get_own_list (line, language) != NULL
              || ((is_pragma (line, "tile-distribution") || is_pragma (line, "tile-set"))
                  && g_ascii_strcasecmp (line->text, language->name) == 0))
            return language;
        }
    }
  return NULL;
}

static int
count_foreign_letters (const Reading *self)
{
  g_autofree char *text = wg_text_upper (self->line->text);
  int count = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      g_autofree char *letter = g_utf8_substring (p, 0, 1);

      count += g_unichar_isalpha (g_utf8_get_char (p))
               && wg_alphabet_find (self->history->set.alphabet, letter) == WG_NO_LETTER;
    }
  return count;
}

/* Of two that fail, the one that got further has the real fault. */
static gboolean
fits_better (const Reading *one, const Reading *other)
{
  if (one->error != NULL && other->error != NULL && one->line != other->line)
    return one->line->number > other->line->number;
  if (one->error != NULL && other->error != NULL)
    return one->line != NULL && count_foreign_letters (one) < count_foreign_letters (other);
  return one->error == NULL
         && (other->error != NULL || one->n_right_scores > other->n_right_scores);
}

static Reading *
read_in_best_language (GArray *lines)
{
  Reading *best = NULL;

  for (const WgChoice *choice = wg_choice_list_tiled_languages (); choice->value != NULL; choice++)
    {
      Reading *reading = read_as (lines, wg_language_find (choice->value, NULL));

      if (best != NULL && !fits_better (reading, best))
        reading_free (reading);
      else
        {
          g_clear_pointer (&best, reading_free);
          best = reading;
        }
    }
  return best;
}

WgCrosswordHistory *
wg_gcg_parse (GBytes *bytes, const WgLanguage *language, GError **error)
{
  g_autoptr (GArray) lines = wg_gcg_split_lines (bytes, error);
  g_autoptr (Reading) reading = NULL;
  const WgLanguage *named;

  if (lines == NULL || (language != NULL && !wg_language_check_tile_set (language, error)))
    return NULL;
  named = find_named_language (lines);
  if (named != NULL || language != NULL)
    reading = read_as (lines, named != NULL ? named : language);
  else
    reading = read_in_best_language (lines);

  if (reading->error == NULL)
    return g_steal_pointer (&reading->history);
  /* A move that the rules refuse is bad input here. */
  g_set_error_literal (error, WG_ERROR,
                       reading->error->domain == WG_ERROR ? reading->error->code : WG_ERROR_INVALID,
                       reading->error->message);
  return NULL;
}

WgCrosswordHistory *
wg_gcg_read (const char *path, const WgLanguage *language, GError **error)
{
  g_autoptr (GBytes) bytes = wg_paths_read (path, WG_GCG_MAX_SIZE, error);

  return bytes != NULL ? wg_gcg_parse (bytes, language, error) : NULL;
}
