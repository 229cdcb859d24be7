/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-scene.h"

#include "wg-game.h"
#include "wg-phrases.h"

void
wg_tile_reset (WgTile *self)
{
  *self = (WgTile){ .points = WG_NO_POINTS, .owner = WG_NO_SEAT, .label = "" };
}

void
wg_tile_set_text (WgTile *self, const char *text)
{
  const char *end = NULL;

  /* Typed marks can pile up without end, and the cut must not fall inside one. */
  g_strlcpy (self->text, text, sizeof self->text);
  g_utf8_validate (self->text, -1, &end);
  self->text[end - self->text] = '\0';
  self->marks |= WG_MARK_TILE;
}

static void
reset_rack (WgRack *rack)
{
  for (int i = 0; i < WG_MAX_RACK_SLOTS; i++)
    wg_tile_reset (&rack->tiles[i]);
}

WgScene *
wg_scene_new (const WgSetup *setup)
{
  WgScene *self = g_rc_box_new0 (WgScene);

  self->language = wg_setup_get_language (setup);
  self->strings = g_string_chunk_new (4096);
  self->actions = g_array_new (FALSE, FALSE, sizeof (WgAction));
  self->prompt.answers = g_array_new (FALSE, FALSE, sizeof (WgAction));
  self->prompt.letters = g_array_new (FALSE, FALSE, sizeof (WgAction));
  self->missed_words = g_array_new (FALSE, FALSE, sizeof (WgAction));
  self->unseen.kinds = g_array_new (FALSE, FALSE, sizeof (WgTally));
  self->log = g_array_new (FALSE, FALSE, sizeof (WgLogEntry));
  self->transcript = g_ptr_array_new ();
  self->standings = g_array_new (FALSE, FALSE, sizeof (WgStanding));
  self->bubble_cell = WG_NO_CELL;
  self->turn = self->seat = WG_NO_SEAT;
  for (int i = 0; i < WG_MAX_CELLS; i++)
    wg_tile_reset (&self->cells[i]);
  reset_rack (&self->rack);

  self->n_players = setup->n_seats;
  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      const WgChoice *level = wg_choice_find (setup->game->bot_levels, setup->seats[seat].bot);
      WgPlayer *player = &self->players[seat];

      player->name = wg_scene_take (self, wg_setup_dup_seat_name (setup, seat));
      player->wins = setup->seats[seat].wins;
      if (level != NULL)
        player->detail = wg_scene_take (self, wg_phrase_bot (level));
      reset_rack (&player->rack);
    }
  return self;
}

WgScene *
wg_scene_ref (WgScene *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_scene (gpointer data)
{
  WgScene *self = data;

  g_string_chunk_free (self->strings);
  g_clear_pointer (&self->definitions, g_ptr_array_unref);
  g_array_unref (self->actions);
  g_array_unref (self->prompt.answers);
  g_array_unref (self->prompt.letters);
  g_array_unref (self->missed_words);
  g_array_unref (self->unseen.kinds);
  g_array_unref (self->log);
  g_ptr_array_unref (self->transcript);
  g_array_unref (self->standings);
}

void
wg_scene_unref (WgScene *self)
{
  g_rc_box_release_full (self, clear_scene);
}

const char *
wg_scene_take (WgScene *self, char *text)
{
  const char *kept = text != NULL ? g_string_chunk_insert (self->strings, text) : NULL;

  g_free (text);
  return kept;
}

const char *
wg_scene_printf (WgScene *self, const char *format, ...)
{
  va_list arguments;
  char *text;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return wg_scene_take (self, text);
}

void
wg_scene_add_detail (WgScene *self, const char **details, const char *format, ...)
{
  g_autofree char *fact = NULL;
  va_list arguments;

  va_start (arguments, format);
  fact = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  *details = wg_scene_printf (self, "%s%s%s", *details != NULL ? *details : "",
                              *details != NULL ? " · " : "", fact);
}

static void
show_score_in_rack (WgScene *self, int seat)
{
  WgPlayer *player = &self->players[seat];
  const char *digits = wg_scene_printf (self, "%d", player->score);

  player->rack.label = digits;
  for (; digits[player->rack.n_slots] != '\0'; player->rack.n_slots++)
    {
      WgTile *tile = &player->rack.tiles[player->rack.n_slots];

      tile->label = digits[player->rack.n_slots] == '-'
                        ? "−"
                        : wg_scene_printf (self, "%c", digits[player->rack.n_slots]);
      tile->owner = seat;
      wg_tile_set_text (tile, tile->label);
    }
}

void
wg_scene_set_status (WgScene *self, const WgStatus *status)
{
  self->turn = status->turn;
  self->is_finished = status->phase != WG_PHASE_PLAYING;
  self->is_over = status->phase == WG_PHASE_OVER;
  for (int seat = 0; seat < self->n_players; seat++)
    {
      self->players[seat].score = status->scores[seat];
      self->players[seat].has_won = (status->round_winners & (1U << seat)) != 0;
      self->players[seat].wins += self->is_over && status->winners == 1U << seat;
      if (self->is_finished)
        show_score_in_rack (self, seat);
    }
}

static gboolean
stands_above (const WgPlayer *a, const WgPlayer *b)
{
  if (a->has_won != b->has_won)
    return a->has_won;
  return a->is_out != b->is_out ? b->is_out : a->score > b->score;
}

int
wg_scene_count_ahead (const WgScene *self, int seat)
{
  int count = 0;

  for (int other = 0; other < self->n_players; other++)
    count += stands_above (&self->players[other], &self->players[seat]);
  return count;
}

const char *
wg_scene_get_last_word (const WgScene *self)
{
  for (guint i = self->log->len; i-- > 0;)
    if (g_array_index (self->log, WgLogEntry, i).word != NULL)
      return g_array_index (self->log, WgLogEntry, i).word;
  return NULL;
}

/* Every watcher asks for the same word, with each scene until the next move. */
static WgDefinition *
look_up_again (const WgLanguage *language, const char *word)
{
  static WgDefinition *latest;
  static GMutex lock;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (latest == NULL || latest->language != language || !g_str_equal (latest->word, word))
    {
      g_clear_pointer (&latest, wg_definition_unref);
      latest = wg_definition_look_up (language, word);
    }
  return wg_definition_ref (latest);
}

WgDefinition *
wg_scene_define_last_word (const WgScene *self)
{
  const char *word = wg_scene_get_last_word (self);
  g_autoptr (WgDefinition) definition = word != NULL ? look_up_again (self->language, word) : NULL;

  if (definition == NULL || definition->n_senses == 0 || definition->is_vulgar)
    return NULL;
  return g_steal_pointer (&definition);
}

void
wg_actions_add (GArray *actions, const char *id, const char *label, WgActionFlags flags)
{
  WgAction action = { id, label, flags };

  g_array_append_val (actions, action);
}

const WgAction *
wg_actions_find (const GArray *actions, const char *id)
{
  for (guint i = 0; i < actions->len; i++)
    if (g_str_equal (g_array_index (actions, WgAction, i).id, id))
      return &g_array_index (actions, WgAction, i);
  return NULL;
}

gboolean
wg_scene_offers (const WgScene *self, const char *id)
{
  gboolean is_asking = self->prompt.title != NULL;
  const WgAction *action = wg_actions_find (is_asking ? self->prompt.answers : self->actions, id);

  if (action == NULL)
    action = wg_actions_find (is_asking ? self->prompt.letters : self->missed_words, id);
  return action != NULL && !(action->flags & WG_ACTION_DISABLED);
}
