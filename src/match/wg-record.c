/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-record.h"

#include "wg-document.h"
#include "wg-error.h"
#include "wg-game-words.h"
#include "wg-games.h"
#include "wg-paths.h"
#include "wg-text.h"

#include <glib/gi18n.h>

#define FORMAT 1

WgRecord *
wg_record_new (WgSetup *setup)
{
  WgRecord *self = g_new0 (WgRecord, 1);

  self->id = g_uuid_string_random ();
  self->setup = wg_setup_ref (setup);
  self->log = wg_event_array_new ();
  self->state = setup->game->rules->state_new (setup);
  self->notice = g_string_new (NULL);
  return self;
}

void
wg_record_free (WgRecord *self)
{
  self->setup->game->rules->state_free (self->state);
  wg_setup_unref (self->setup);
  g_ptr_array_unref (self->log);
  g_string_free (self->notice, TRUE);
  g_free (self->id);
  g_free (self);
}

WgStatus
wg_record_get_status (const WgRecord *self)
{
  WgStatus status;

  self->setup->game->rules->get_status (self->state, &status);
  return status;
}

GStrv
wg_record_list_allowed (const WgRecord *self)
{
  g_autoptr (GString) fields = g_string_new (NULL);

  for (guint i = 0; i < self->log->len; i++)
    g_string_append_printf (fields, " %s", wg_event_get (self->log->pdata[i], WG_EVENT_ALLOWED));
  return wg_text_split (fields->str);
}

void
wg_record_add_notice (WgRecord *self, const char *problem, const char *remedy)
{
  g_autofree char *printable = wg_text_printable (problem, G_MAXINT);

  g_string_append_printf (self->notice, "%s%s %s", self->notice->len > 0 ? " " : "", printable,
                          remedy);
}

gboolean
wg_record_append (WgRecord *self, GPtrArray *events, GError **error)
{
  for (guint i = 0; i < events->len; i++)
    {
      const WgEvent *event = events->pdata[i];

      if (!self->setup->game->rules->apply (self->state, event, error))
        {
          g_prefix_error (error, _ ("The file is damaged at line %d. "), event->line);
          return FALSE;
        }
    }
  g_ptr_array_extend_and_steal (self->log, g_ptr_array_ref (events));
  return TRUE;
}

/* The language gives the letters their meaning. Any other option can fall back. */
static gboolean
read_options (WgRecord *self, const WgEvent *element, GError **error)
{
  for (guint i = 0; i < element->names->len; i++)
    {
      const char *key = element->names->pdata[i], *value = element->values->pdata[i];
      g_autoptr (GError) problem = NULL;

      if (wg_game_words_owns_option (key))
        continue;
      if (!wg_setup_set (self->setup, key, value, &problem) && g_str_equal (key, "language"))
        return wg_invalid (error, "%s", problem->message);
      if (problem != NULL)
        wg_record_add_notice (self, problem->message, _ ("The default is used instead."));
    }
  wg_game_words_read (self, element);
  return TRUE;
}

static gboolean
read_seat (WgRecord *self, const WgEvent *element, GError **error)
{
  WgSetup *setup = self->setup;
  const WgChoice *levels = setup->game->bot_levels;
  const char *bot = wg_event_get (element, "bot");

  if (*bot != '\0' && levels != NULL && wg_choice_find (levels, bot) == NULL)
    {
      wg_record_add_notice (self, _ ("The computer’s level is unknown."),
                            _ ("The default is used instead."));
      bot = setup->game->default_bot;
    }
  if (!wg_setup_add_seat (setup, wg_event_get (element, "name"), *bot != '\0' ? bot : NULL, error))
    return FALSE;
  wg_setup_set_device (setup, setup->n_seats - 1, wg_event_get (element, "device"));
  wg_event_get_int (element, "wins", 0, G_MAXINT16, &setup->seats[setup->n_seats - 1].wins, NULL);
  return TRUE;
}

static gboolean
read_children (WgRecord *self, GPtrArray *children, GError **error)
{
  guint n_heading = 0;

  for (; n_heading < children->len; n_heading++)
    {
      const WgEvent *element = children->pdata[n_heading];
      gboolean is_seat = wg_event_is (element, "seat");

      if (!is_seat && !wg_event_is (element, "options"))
        break;
      if (!(is_seat ? read_seat (self, element, error) : read_options (self, element, error)))
        return FALSE;
    }
  if (self->setup->n_seats < self->setup->game->min_seats)
    return wg_invalid (error, _ ("The file is damaged: it has too few players."));

  g_ptr_array_remove_range (children, 0, n_heading);
  if (!wg_record_append (self, children, error))
    return FALSE;
  if (wg_record_get_status (self).phase == WG_PHASE_UNDEALT)
    return wg_invalid (error, _ ("The file is damaged: its game was never dealt."));
  return TRUE;
}

/* A file with no id keeps the fresh one. */
static void
read_origin (WgRecord *self, const WgEvent *root)
{
  if (g_uuid_string_is_valid (wg_event_get (root, "id")))
    {
      g_free (self->id);
      self->id = g_strdup (wg_event_get (root, "id"));
    }
  self->daily = wg_day_parse (wg_event_get (root, "daily"));
  self->is_from_position = g_str_equal (wg_event_get (root, "from-position"), "yes");
}

WgRecord *
wg_record_parse (GBytes *bytes, GError **error)
{
  g_auto (WgDocument) document = { 0 };
  g_autoptr (WgRecord) self = NULL;
  g_autoptr (WgSetup) setup = NULL;
  const WgGame *game;

  if (!wg_document_parse (&document, bytes, "match", FORMAT, error))
    return NULL;
  game = wg_games_find (wg_event_get (document.root, "game"), error);
  if (game == NULL)
    return NULL;

  setup = wg_setup_new (game);
  self = wg_record_new (setup);
  read_origin (self, document.root);
  wg_event_get_int (document.root, "elapsed", 0, G_MAXINT / 2, &self->elapsed, NULL);
  wg_event_get_int (document.root, "fuse", 0, G_MAXINT, &self->fuse_burnt, NULL);
  return read_children (self, document.children, error) ? g_steal_pointer (&self) : NULL;
}

WgRecord *
wg_record_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = wg_paths_read (path, WG_MAX_DOCUMENT_SIZE, error);
  WgRecord *self = bytes != NULL ? wg_record_parse (bytes, error) : NULL;

  if (self == NULL)
    wg_paths_blame (path, error);
  return self;
}

GBytes *
wg_record_to_xml (const WgRecord *self)
{
  const WgSetup *setup = self->setup;
  g_autofree char *daily = self->daily != WG_NO_DAY ? wg_day_to_string (self->daily) : NULL;
  g_auto (WgDocument) document = { 0 };
  WgEvent *element;

  wg_document_init (&document, "match", FORMAT);
  wg_event_set (document.root, "game", setup->game->id);
  wg_event_set_int (document.root, "elapsed", self->elapsed);
  if (self->fuse_burnt > 0)
    wg_event_set_int (document.root, "fuse", self->fuse_burnt);
  wg_event_set (document.root, "id", self->id);
  wg_event_set (document.root, "daily", daily);
  wg_event_set (document.root, "from-position", self->is_from_position ? "yes" : NULL);

  element = wg_event_array_add (document.children, "options", WG_NO_SEAT);
  for (const WgOption *option = setup->game->options; option->key != NULL; option++)
    wg_event_set (element, option->key, wg_setup_get (setup, option->key));
  wg_game_words_write (setup, element);

  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      element = wg_event_array_add (document.children, "seat", WG_NO_SEAT);
      wg_event_set (element, "name", setup->seats[seat].name);
      wg_event_set (element, "bot", setup->seats[seat].bot);
      wg_event_set (element, "device", setup->seats[seat].device);
      if (setup->seats[seat].wins > 0)
        wg_event_set_int (element, "wins", setup->seats[seat].wins);
    }
  return wg_document_to_xml (&document, self->log);
}
