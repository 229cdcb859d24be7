/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-result.h"

#include "wg-games.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define PEOPLE "people"
#define MAX_SCORE 1000000

static const char *const outcomes[] = {
  [WG_OUTCOME_WON] = "won",
  [WG_OUTCOME_DRAWN] = "drawn",
  [WG_OUTCOME_LOST] = "lost",
  [WG_OUTCOME_RESIGNED] = "resigned",
};

/* What all the rounds of a match add up to. */
typedef struct
{
  int scores[WG_MAX_SEATS];
  int rounds;
  WgBestWords best[WG_MAX_SEATS];
  GStringChunk *strings;
  const char *const *self_allowed; /* the words that a lone player has let count */
} Totals;

void
wg_best_words_offer (WgBestWords *self, WgBestWord word)
{
  int place = 0;

  while (place < self->count && !g_str_equal (self->words[place].text, word.text))
    place++;
  if (place == self->count && self->count < WG_N_BEST_WORDS)
    self->count++;
  else
    {
      place = MIN (place, WG_N_BEST_WORDS - 1);
      if (word.points <= self->words[place].points)
        return;
    }
  for (; place > 0 && self->words[place - 1].points < word.points; place--)
    self->words[place] = self->words[place - 1];
  self->words[place] = word;
}

static void
offer_word (int seat, const char *word, int points, gpointer user_data)
{
  Totals *totals = user_data;

  if (g_strv_contains (totals->self_allowed, word))
    return;
  wg_best_words_offer (&totals->best[seat],
                       (WgBestWord){ g_string_chunk_insert (totals->strings, word), points });
}

/* Bots agree to any word, so a lone person is the only judge of one. */
static gboolean
is_own_judge (const WgRecord *record)
{
  int n_people = 0;

  for (int seat = 0; seat < record->setup->n_seats; seat++)
    n_people += record->setup->seats[seat].bot == NULL;
  return n_people == 1;
}

/* A state knows only its latest round, so the log is gone through again. */
static void
add_up (const WgRecord *record, Totals *totals)
{
  const WgRules *rules = record->setup->game->rules;
  WgState *state = rules->state_new (record->setup);

  for (guint i = 0; i < record->log->len && rules->apply (state, record->log->pdata[i], NULL); i++)
    {
      WgStatus status;

      rules->get_status (state, &status);
      if (status.phase == WG_PHASE_PLAYING || status.round < totals->rounds)
        continue;
      totals->rounds++;
      for (int seat = 0; seat < record->setup->n_seats; seat++)
        totals->scores[seat] += status.scores[seat];
      rules->foreach_word (state, offer_word, totals);
    }
  rules->state_free (state);
}

/* Untranslated, if @name is what @game calls one of its seats; else NULL. */
static const char *
find_seat_name (const WgGame *game, const char *name)
{
  for (int seat = 0; seat < game->max_seats; seat++)
    if (g_str_equal (name, game->seat_names[seat])
        || g_str_equal (name, _ (game->seat_names[seat])))
      return game->seat_names[seat];
  return NULL;
}

static const char *
identify (const WgSetup *setup, int seat)
{
  const char *name = setup->seats[seat].name;
  const char *stand_in =
      name != NULL ? find_seat_name (setup->game, name) : setup->game->seat_names[seat];

  if (stand_in == NULL)
    return name;
  return seat == wg_setup_get_solo_seat (setup) ? "" : stand_in;
}

static const char *
find_rival (const WgSetup *setup, int seat)
{
  const WgChoice *strongest = setup->game->bot_levels;

  for (int other = 0; other < setup->n_seats; other++)
    {
      const WgChoice *level = wg_choice_find (setup->game->bot_levels, setup->seats[other].bot);

      if (other != seat && level == NULL)
        return PEOPLE;
      if (level != NULL && level > strongest)
        strongest = level;
    }
  return strongest->value;
}

static WgOutcome
find_outcome (const WgStatus *status, int seat)
{
  if (status->winners & 1U << seat)
    return status->winners == 1U << seat ? WG_OUTCOME_WON : WG_OUTCOME_DRAWN;
  return status->resigned & 1U << seat ? WG_OUTCOME_RESIGNED : WG_OUTCOME_LOST;
}

static char *
format_words (const WgBestWords *best)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < best->count; i++)
    g_string_append_printf (text, "%s%s:%d", i > 0 ? " " : "", best->words[i].text,
                            best->words[i].points);
  return g_string_free (text, FALSE);
}

GPtrArray *
wg_result_list_entries (const WgRecord *record, GDateTime *ended)
{
  const WgSetup *setup = record->setup;
  WgStatus status = wg_record_get_status (record);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (256);
  g_autofree char *time = g_date_time_format (ended, "%FT%T%:z");
  GPtrArray *entries = wg_event_array_new ();
  g_auto (GStrv) allowed = wg_record_list_allowed (record);
  const char *const none[] = { NULL };
  const char *const *self_allowed = is_own_judge (record) ? (const char *const *) allowed : none;
  Totals totals = { .strings = strings, .self_allowed = self_allowed };

  add_up (record, &totals);
  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      WgOutcome outcome = find_outcome (&status, seat);
      gboolean is_whole = !record->is_from_position && !status.was_conceded
                          && outcome != WG_OUTCOME_RESIGNED && self_allowed[0] == NULL;
      g_autofree char *words = format_words (&totals.best[seat]);
      WgEvent *entry;

      if (setup->seats[seat].bot != NULL)
        continue;
      entry = wg_event_array_add (entries, "result", WG_NO_SEAT);
      wg_event_set (entry, "id", record->id);
      wg_event_set (entry, "ended", time);
      wg_event_set (entry, "game", setup->game->id);
      wg_event_set (entry, "language", wg_setup_get (setup, "language"));
      wg_event_set (entry, "player", identify (setup, seat));
      wg_event_set (entry, "rival", find_rival (setup, seat));
      wg_event_set (entry, "outcome", outcomes[outcome]);
      wg_event_set_int (entry, "score", totals.scores[seat]);
      wg_event_set_int (entry, "rounds", totals.rounds);
      wg_event_set (entry, "whole", is_whole ? "yes" : "no");
      wg_event_set (entry, "words", words);
    }
  return entries;
}

static gboolean
read_words (WgResult *self, const char *text, GStringChunk *strings)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", -1);

  for (char **field = fields; *field != NULL; field++)
    {
      char *colon = strchr (*field, ':');
      WgBestWord word = { .language = self->language };

      if (colon == NULL || colon == *field
          || !wg_text_to_int (colon + 1, 0, MAX_SCORE, &word.points))
        return FALSE;
      word.text = g_string_chunk_insert_len (strings, *field, colon - *field);
      wg_best_words_offer (&self->best, word);
    }
  return TRUE;
}

gboolean
wg_result_read (WgResult *self, const WgEvent *entry, GStringChunk *strings)
{
  g_autofree char *player = wg_text_printable (wg_event_get (entry, "player"), WG_MAX_NAME_LENGTH);
  const char *rival = wg_event_get (entry, "rival");

  *self = (WgResult){
    .game_id = g_string_chunk_insert (strings, wg_event_get (entry, "id")),
    .game = wg_games_find (wg_event_get (entry, "game"), NULL),
    .language = wg_language_find (wg_event_get (entry, "language"), NULL),
    .player = g_string_chunk_insert_const (strings, player),
    .is_whole = g_str_equal (wg_event_get (entry, "whole"), "yes"),
  };
  while (self->outcome < G_N_ELEMENTS (outcomes)
         && !g_str_equal (outcomes[self->outcome], wg_event_get (entry, "outcome")))
    self->outcome++;
  if (!wg_event_is (entry, "result") || *self->game_id == '\0' || self->game == NULL
      || self->language == NULL || self->outcome == G_N_ELEMENTS (outcomes))
    return FALSE;

  self->rival = wg_choice_find (self->game->bot_levels, rival);
  if ((self->rival == NULL && !g_str_equal (rival, PEOPLE))
      || !wg_event_get_int (entry, "score", -MAX_SCORE, MAX_SCORE, &self->score, NULL)
      || !wg_event_get_int (entry, "rounds", 1, G_MAXINT16, &self->rounds, NULL)
      || !read_words (self, wg_event_get (entry, "words"), strings))
    return FALSE;
  self->ended = g_date_time_new_from_iso8601 (wg_event_get (entry, "ended"), NULL);
  return self->ended != NULL;
}

void
wg_result_clear (WgResult *self)
{
  g_clear_pointer (&self->ended, g_date_time_unref);
}

char *
wg_result_fold_name (const char *player)
{
  g_autofree char *plain = g_utf8_normalize (player, -1, G_NORMALIZE_NFKD);
  g_autofree char *folded = g_utf8_casefold (plain, -1);
  g_auto (GStrv) words = wg_text_split (folded);

  return g_strjoinv (" ", words);
}

const char *
wg_result_show_name (const char *player)
{
  for (const WgGame *const *game = wg_games; *game != NULL; game++)
    if (find_seat_name (*game, player) != NULL)
      return _ (player);
  /* Translators: in the statistics, someone who has played the computer and typed no name. */
  return *player != '\0' ? player : C_ ("player", "You");
}
