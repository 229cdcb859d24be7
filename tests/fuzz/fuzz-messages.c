/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each line is a digit that chooses one of four clients, and the message that it sends to a
 * headless server. With no message, its connection drops. What a fuzzer cannot guess is filled in:
 * $ROOM, $REVISION, and a client's $DEVICE0 or $TOKEN0. */

#include "wg-fuzz-connection.h"
#include "wg-fuzz.h"
#include "wg-library.h"
#include "wg-limits.h"
#include "wg-reception.h"
#include "wg-test-support.h"

#define N_CLIENTS 4

typedef struct
{
  WgRoomList *rooms;
  WgReception *reception;
  WgConnection *clients[N_CLIENTS]; /* each one's latest connection */
  gboolean is_connected[N_CLIENTS];
} Evening;

static void
fill_in (const Evening *self, GString *message)
{
  WgRoom *room = wg_room_list_get (self->rooms, 0);
  WgMatch *match = room != NULL ? wg_room_get_match (room) : NULL;
  g_autofree char *revision =
      g_strdup_printf ("%u", match != NULL ? wg_match_get_revision (match) : 0);

  g_string_replace (message, "$ROOM", room != NULL ? wg_room_get_code (room) : "", 0);
  g_string_replace (message, "$REVISION", revision, 0);
  for (int i = 0; i < N_CLIENTS; i++)
    if (self->clients[i] != NULL)
      {
        char device[] = "$DEVICE0", token[] = "$TOKEN0";

        device[sizeof device - 2] = token[sizeof token - 2] = (char) ('0' + i);
        g_string_replace (message, device,
                          wg_fuzz_connection_get_welcome (self->clients[i], "device"), 0);
        g_string_replace (message, token,
                          wg_fuzz_connection_get_welcome (self->clients[i], "token"), 0);
      }
}

static void
drop (Evening *self, int client)
{
  if (self->is_connected[client])
    g_signal_emit_by_name (self->clients[client], "ended");
  self->is_connected[client] = FALSE;
}

static void
send_message (Evening *self, int client, const char *text)
{
  g_autoptr (GString) message = g_string_new (text);

  fill_in (self, message);
  if (!self->is_connected[client])
    {
      g_clear_object (&self->clients[client]);
      self->clients[client] = wg_fuzz_connection_new ();
      self->is_connected[client] = TRUE;
      wg_reception_add (self->reception, self->clients[client]);
    }
  if (message->len <= WG_MAX_MESSAGE_BYTES)
    wg_fuzz_connection_receive (self->clients[client], message->str);
}

static void
play_line (Evening *self, const char *line)
{
  int client = (guchar) line[0] % N_CLIENTS;

  if (line[1] == '\0')
    drop (self, client);
  else
    send_message (self, client, line + 1);
  wg_fuzz_settle ();
  for (int i = 0; i < N_CLIENTS; i++)
    if (self->is_connected[i] && wg_fuzz_connection_was_dismissed (self->clients[i]))
      drop (self, i);
}

void
wg_fuzz (const char *text, gsize size)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *folder = wg_library_build_path ("server");
  WgServerConfig config = { folder, .is_headless = TRUE, .max_rooms = 2, .idle_seconds = G_MAXINT };
  Evening evening = { wg_room_list_new (&config) };

  for (const WgLanguage *language = wg_languages; language->id != NULL; language++)
    wg_fuzz_get_words (language);
  wg_room_list_set_url (evening.rooms, "http://localhost/");
  evening.reception = wg_reception_new (&config, evening.rooms);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      play_line (&evening, *line);

  wg_reception_free (evening.reception);
  wg_room_list_free (evening.rooms);
  wg_fuzz_settle ();
  for (int i = 0; i < N_CLIENTS; i++)
    g_clear_object (&evening.clients[i]);
  remove_tree (folder);
}
