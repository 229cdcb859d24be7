/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the history of a game played here, by putting its log through the rules again. */

#include "wg-crossword-history.h"

#include "wg-crossword-rules.h"
#include "wg-error.h"
#include "wg-gcg.h"
#include "wg-text.h"

#include <glib/gi18n.h>

/* What the table's account of a deed leaves out. */
typedef struct
{
  WgTiles racks[WG_MAX_SEATS]; /* before it */
  const WgEvent *event;
} Secrets;

/* Notes them under the number of the next deed, so that what is taken back gets overwritten. */
static void
note_secrets (GArray *all, const WgSetup *setup, const WgState *state, const WgEvent *event)
{
  Secrets secrets = { .event = event };

  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      WgCrosswordView *view = wg_crossword_rules.view_new (state, seat);

      secrets.racks[seat] = view->rack;
      g_array_set_size (all, view->table.deeds->len);
      wg_crossword_rules.view_free (view);
    }
  g_array_append_val (all, secrets);
}

static gboolean
is_usual_opening (const WgCrosswordPosition *position)
{
  WgTiles played = wg_crossword_board_get_tiles (&position->board);
  gboolean is_usual = position->passes == 0 && wg_tiles_count (&played) == 0;

  for (int seat = 0; seat < position->n_seats; seat++)
    is_usual &= position->scores[seat] == 0
                && wg_tiles_count (&position->racks[seat]) == WG_CROSSWORD_RACK_SIZE;
  return is_usual;
}

static WgCrosswordHistory *
begin_history (const WgCrosswordTable *table, const WgEvent *deal)
{
  const WgSetup *setup = table->setup;
  WgCrosswordHistory *self = wg_crossword_history_new (wg_setup_get_language (setup));
  WgCrosswordPosition position;

  self->set = table->set;
  self->ending = table->ending;
  self->word_file = g_strdup (setup->word_file);
  self->list = setup->word_file == NULL ? g_strdup (wg_setup_get (setup, "words")) : NULL;
  self->lexicon = g_strdup_printf (WG_GCG_LEXICON_PREFIX "%s-%s", self->language->id,
                                   self->list != NULL ? self->list : "own");
  self->n_seats = self->opening.n_seats = setup->n_seats;
  self->opening.bag = self->set.all;
  if (wg_crossword_position_parse (&position, wg_event_get (deal, "position"), &self->set, NULL)
      && !is_usual_opening (&position))
    self->opening = position;
  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      self->names[seat] = wg_setup_dup_seat_name (setup, seat);
      self->scores[seat] = self->opening.scores[seat];
    }
  return self;
}

static void
add_deed (WgCrosswordHistory *self, const WgCrosswordDeed *deed, const Secrets *secrets)
{
  const char *allowed = wg_event_get (secrets->event, WG_EVENT_ALLOWED);
  WgCrosswordTurn turn = { .seat = deed->seat };

  if (deed->kind == WG_CROSSWORD_DEED_PLAY)
    {
      turn.move.placement = deed->placement;
      turn.move.tiles = wg_placement_get_tiles (&deed->placement);
      turn.word = deed->word;
      turn.points = deed->points;
      if (*allowed != '\0')
        {
          g_autofree char *words = wg_text_printable (allowed, G_MAXINT);

          /* Translators: a note in a game's record. %s is one or more words. */
          turn.note = g_strdup_printf (_ ("The table allowed %s."), words);
        }
    }
  else if (deed->kind == WG_CROSSWORD_DEED_SWAP)
    {
      turn.kind = WG_CROSSWORD_TURN_SWAP;
      turn.move.kind = WG_CROSSWORD_MOVE_SWAP;
      wg_tiles_parse (&turn.move.tiles, wg_event_get (secrets->event, "tiles"), &self->set, NULL);
    }
  else if (deed->kind == WG_CROSSWORD_DEED_PASS)
    {
      turn.kind = WG_CROSSWORD_TURN_PASS;
      turn.move.kind = WG_CROSSWORD_MOVE_PASS;
    }
  else if (deed->kind == WG_CROSSWORD_DEED_RESIGN)
    turn.kind = WG_CROSSWORD_TURN_RESIGN;
  else
    return;
  turn.rack = secrets->racks[deed->seat];
  turn.n_tiles = wg_tiles_count (&turn.move.tiles);
  wg_crossword_history_append (self, &turn);
}

static void
add_settlement (WgCrosswordHistory *self, const WgCrosswordTable *table)
{
  WgCrosswordTurn finish = { .kind = WG_CROSSWORD_TURN_WENT_OUT, .seat = WG_NO_SEAT };

  for (int seat = 0; seat < self->n_seats; seat++)
    if (!table->seats[seat].has_resigned)
      {
        wg_tiles_add (&finish.move.tiles, &table->seats[seat].open_rack);
        if (table->ending == WG_CROSSWORD_WENT_OUT && table->seats[seat].rack_size == 0)
          finish.seat = seat;
      }
  if (finish.seat != WG_NO_SEAT)
    {
      finish.n_tiles = wg_tiles_count (&finish.move.tiles);
      finish.points = table->seats[finish.seat].settlement;
      wg_crossword_history_append (self, &finish);
    }

  for (int seat = 0; seat < self->n_seats; seat++)
    if (!table->seats[seat].has_resigned && table->seats[seat].rack_size > 0)
      wg_crossword_history_append (self, &(WgCrosswordTurn){
                                             .kind = WG_CROSSWORD_TURN_LEFT_OVER,
                                             .seat = seat,
                                             .rack = table->seats[seat].open_rack,
                                             .move.tiles = table->seats[seat].open_rack,
                                             .n_tiles = table->seats[seat].rack_size,
                                             .points = table->seats[seat].settlement,
                                         });
}

static WgCrosswordHistory *
make_history (const WgCrosswordTable *table, const GPtrArray *log, GArray *secrets, GError **error)
{
  WgCrosswordHistory *self;

  if (table->ending == WG_CROSSWORD_GOING_ON)
    {
      g_set_error (error, WG_ERROR, WG_ERROR_INVALID,
                   _ ("The game is not finished, so its racks are still secret."));
      return NULL;
    }
  self = begin_history (table, log->pdata[0]);
  for (guint i = 0; i < table->deeds->len; i++)
    add_deed (self, &g_array_index (table->deeds, WgCrosswordDeed, i),
              &g_array_index (secrets, Secrets, i));
  if (table->ending != WG_CROSSWORD_CONCEDED)
    add_settlement (self, table);
  return self;
}

WgCrosswordHistory *
wg_crossword_history_new_from_log (WgSetup *setup, const GPtrArray *log, GError **error)
{
  g_autoptr (GArray) secrets = g_array_new (FALSE, TRUE, sizeof (Secrets));
  WgState *state = wg_crossword_rules.state_new (setup);
  WgCrosswordHistory *self = NULL;
  gboolean is_sound = TRUE;

  for (guint i = 0; i < log->len && is_sound; i++)
    {
      note_secrets (secrets, setup, state, log->pdata[i]);
      is_sound = wg_crossword_rules.apply (state, log->pdata[i], error);
    }
  if (is_sound)
    {
      WgCrosswordView *view = wg_crossword_rules.view_new (state, WG_NO_SEAT);

      self = make_history (&view->table, log, secrets, error);
      wg_crossword_rules.view_free (view);
    }
  wg_crossword_rules.state_free (state);
  return self;
}
