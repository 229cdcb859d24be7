/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-store.h"

#include "wg-disk.h"
#include "wg-document.h"
#include "wg-room-members.h"
#include "wg-secret.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define SERVER_FILE "server.xml"
#define FORMAT 1

static void
add_problem (WgStore *self, const char *path, const char *cause)
{
  g_autofree char *name = g_filename_display_name (path);
  /* Translators: a file, and a sentence that says why. */
  g_autofree char *sentence = g_strdup_printf (_ ("“%s” cannot be opened. %s"), name, cause);

  g_strv_builder_add (self->problems, sentence);
}

static void
read_port (WgStore *self, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, SERVER_FILE, NULL);
  g_auto (WgDocument) document = { 0 };
  g_autoptr (GError) error = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return;
  if (!wg_document_read (&document, path, "server", FORMAT, &error)
      || !wg_event_get_int (document.root, "port", 1, G_MAXUINT16, &self->port, &error))
    add_problem (self, path, error->message);
  else if (*wg_event_get (document.root, "address") != '\0')
    self->address = g_strdup (wg_event_get (document.root, "address"));
}

static void
read_room (WgStore *self, const char *folder, const char *name, gboolean loads_match)
{
  g_autofree char *path = g_build_filename (folder, WG_ROOMS_FOLDER, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (WgRoster) roster = wg_roster_read (path, folder, &error);
  g_autofree char *own_name = NULL;
  WgStoredRoom room = { 0 };

  if (roster == NULL)
    {
      add_problem (self, path, error->message);
      return;
    }
  /* A copy would be a second room with the same code. */
  own_name = g_strconcat (roster->code, WG_ROOM_SUFFIX, NULL);
  if (!g_str_equal (name, own_name))
    return;

  if (loads_match && roster->match_path != NULL
      && (room.match = wg_match_load (roster->match_path, &error)) == NULL)
    add_problem (self, roster->match_path, error->message);
  room.roster = g_steal_pointer (&roster);
  g_array_append_val (self->rooms, room);
}

/* A room that is there but cannot be read may want any of its games. */
static gboolean
is_wanted (const WgStore *self, const char *folder, const char *code, const char *game)
{
  g_autofree char *path =
      g_strdup_printf ("%s/" WG_ROOMS_FOLDER "/%s" WG_ROOM_SUFFIX, folder, code);

  for (guint i = 0; i < self->rooms->len; i++)
    {
      const WgRoster *roster = g_array_index (self->rooms, WgStoredRoom, i).roster;

      if (g_str_equal (roster->code, code))
        return g_strcmp0 (roster->match_path, game) == 0;
    }
  return g_access (path, F_OK) == 0 || errno != ENOENT;
}

static gboolean
can_be_read (const char *game)
{
  g_autoptr (WgRecord) record = wg_record_read (game, NULL);

  return record != NULL;
}

/* A kill can fall between the writes that take a room from one game to the next. */
static void
delete_stray_games (const WgStore *self, const char *folder)
{
  g_autofree char *games = g_build_filename (folder, "games", NULL);
  g_autoptr (GDir) dir = g_dir_open (games, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (games, name, NULL);
      g_autofree char *code = g_strndup (name, strcspn (name, "-"));

      if (wg_secret_is_code (code) && g_str_has_suffix (name, ".wordgrid")
          && !is_wanted (self, folder, code, path) && can_be_read (path))
        g_unlink (path);
    }
}

static void
clear_room (gpointer data)
{
  WgStoredRoom *room = data;

  g_clear_pointer (&room->roster, wg_roster_free);
  g_clear_object (&room->match);
}

WgStore *
wg_store_read (const char *folder, gboolean loads_matches)
{
  g_autofree char *rooms = g_build_filename (folder, WG_ROOMS_FOLDER, NULL);
  g_autoptr (GDir) dir = g_dir_open (rooms, 0, NULL);
  WgStore *self = g_new0 (WgStore, 1);
  const char *name;

  self->problems = g_strv_builder_new ();
  self->rooms = g_array_new (FALSE, FALSE, sizeof (WgStoredRoom));
  g_array_set_clear_func (self->rooms, clear_room);
  read_port (self, folder);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, WG_ROOM_SUFFIX))
      read_room (self, folder, name, loads_matches);
  if (loads_matches)
    delete_stray_games (self, folder);
  return self;
}

void
wg_store_free (WgStore *self)
{
  g_array_unref (self->rooms);
  g_strv_builder_unref (self->problems);
  g_free (self->address);
  g_free (self);
}

void
wg_store_write_port (const char *folder, const char *address, int port)
{
  g_autofree char *path = g_build_filename (folder, SERVER_FILE, NULL);
  g_auto (WgDocument) document = { 0 };
  g_autoptr (GBytes) xml = NULL;

  wg_document_init (&document, "server", FORMAT);
  wg_event_set (document.root, "address", address);
  wg_event_set_int (document.root, "port", port);
  xml = wg_document_to_xml (&document, NULL);
  wg_disk_write (path, xml, NULL, NULL);
}
