/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The server as the app uses it: the program is the host. */

#include "wg-disk.h"
#include "wg-qr-code.h"
#include "wg-server.h"
#include "wg-test-library.h"

#include <libsoup/soup.h>

typedef struct
{
  SoupSession *session;
  SoupWebsocketConnection *socket;
  GString *heard;
} Phone;

static void
wait_for_result (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static WgServer *
start_server (const char *name)
{
  g_autofree char *folder = wg_library_build_path (name);
  WgServer *server = wg_server_new (&(WgServerConfig){ .folder = folder });
  g_autoptr (GAsyncResult) result = NULL;
  g_auto (GStrv) problems = NULL;

  wg_server_restore (server, keep_result, &result);
  wait_for_result (&result);
  problems = wg_server_restore_finish (server, result);
  g_assert_null (problems[0]);
  return server;
}

static void
finish (WgServer *server)
{
  g_object_unref (server);
  wg_disk_flush ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
on_message (SoupWebsocketConnection *socket, int type, GBytes *bytes, GString *heard)
{
  g_string_append_len (heard, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static void
phone_connect (Phone *self, WgServer *server)
{
  g_autofree char *url = g_strconcat (wg_server_get_url (server), "socket", NULL);
  g_autoptr (SoupMessage) request = soup_message_new ("GET", url);
  g_autoptr (GAsyncResult) result = NULL;

  self->session = soup_session_new_with_options ("proxy-resolver", NULL, NULL);
  self->heard = g_string_new (NULL);
  soup_session_websocket_connect_async (self->session, request, NULL, NULL, G_PRIORITY_DEFAULT,
                                        NULL, keep_result, &result);
  wait_for_result (&result);
  self->socket = soup_session_websocket_connect_finish (self->session, result, NULL);
  g_signal_connect (self->socket, "message", G_CALLBACK (on_message), self->heard);
}

/* Sends @message, unless it is NULL, and waits until @answer is heard. */
static void
phone_ask (Phone *self, const char *message, const char *answer)
{
  if (message != NULL)
    {
      g_autofree char *json = g_strdelimit (g_strdup (message), "'", '"');

      soup_websocket_connection_send_text (self->socket, json);
    }
  while (strstr (self->heard->str, answer) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
phone_join (Phone *self, WgServer *server, WgRoom *room)
{
  g_autofree char *join =
      g_strdup_printf ("{'type':'join','seq':2,'room':'%s','kind':'phone','names':['Ada']}",
                       wg_room_get_code (room));

  phone_connect (self, server);
  phone_ask (self, "{'type':'create','seq':1,'kind':'main'}", "not-now");
  phone_ask (self, join, "welcome");
}

static void
phone_clear (Phone *self)
{
  while (soup_websocket_connection_get_state (self->socket) != SOUP_WEBSOCKET_STATE_CLOSED)
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (self->socket);
  g_object_unref (self->session);
  g_string_free (self->heard, TRUE);
}

static WgMatch *
deal_for (WgRoom *room, const char *path)
{
  g_autoptr (WgSetup) setup = wg_setup_new (wg_deal_find_game ("crossword", NULL));
  WgMatch *match;

  wg_setup_add_seat (setup, "Ada", NULL, NULL);
  wg_setup_set_device (setup, 0, wg_room_get_device (room, 0)->id);
  wg_room_set_lobby (room, setup);
  match = wg_match_new (&(WgDeal){ setup }, NULL);
  wg_match_start (match, path, 0);
  wg_room_set_match (room, match);
  return match;
}

static void
test_hosting_and_restart (void)
{
  WgServer *server = start_server ("restart");
  WgRoom *room = wg_server_open_room (server);
  g_autofree char *path = wg_library_build_path ("a game\xFF.wordgrid");
  g_autofree char *url = NULL;
  g_autoptr (WgMatch) match = NULL;
  Phone phone;

  g_assert_true (wg_server_listen (server, "127.0.0.1", 0, NULL));
  url = g_strdup (wg_room_get_url (room));
  phone_join (&phone, server, room);
  phone_ask (&phone, "{'type':'start','seq':3}", "not-host");
  match = deal_for (room, path);
  phone_ask (&phone, NULL, "rack 7");
  g_assert_cmpuint (wg_match_get_away (match), ==, 0);

  wg_server_stop (server);
  phone_ask (&phone, NULL, "stopping");
  g_assert_cmpuint (wg_match_get_away (match), !=, 0);
  phone_clear (&phone);
  finish (server);

  server = start_server ("restart");
  room = wg_server_get_room (server, 0);
  g_assert_true (wg_server_listen (server, wg_server_get_listen_address (server), 0, NULL));
  g_assert_cmpstr (wg_room_get_url (room), ==, url);
  g_assert_cmpstr (wg_room_get_match_path (room), ==, path);
  g_assert_cmpstr (wg_room_get_device (room, 0)->names[0], ==, "Ada");
  finish (server);
}

static void
test_leaving_and_closing (void)
{
  WgServer *server = start_server ("closing");
  WgRoom *room = wg_server_open_room (server);
  g_autoptr (WgMatch) match = NULL;
  Phone phone;

  g_assert_true (wg_server_listen (server, "127.0.0.1", 0, NULL));
  phone_join (&phone, server, room);
  match = deal_for (room, NULL);
  phone_ask (&phone, "{'type':'leave','seq':3}", "You left");
  g_assert_cmpint (wg_match_get_status (match).phase, ==, WG_PHASE_OVER);
  phone_clear (&phone);

  phone_join (&phone, server, room);
  wg_server_close_room (server, room);
  phone_ask (&phone, NULL, "closed");
  phone_clear (&phone);
  finish (server);

  server = start_server ("closing");
  g_assert_null (wg_server_get_room (server, 0));
  finish (server);
}

static void
test_format_1 (void)
{
  WgServer *server;
  g_autofree char *path = wg_library_build_path ("sample/server.xml");
  g_autoptr (GMappedFile) sample = g_mapped_file_new (
      g_test_get_filename (G_TEST_DIST, "samples", "server-1.xml", NULL), FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (sample);

  wg_disk_write (path, bytes, NULL, NULL);
  server = start_server ("sample");
  g_assert_cmpstr (wg_server_get_listen_address (server), ==, "127.0.0.1");
  finish (server);
}

static void
test_qr_code (void)
{
  g_autofree WgQrCode *code = wg_qr_code_new ("http://192.168.1.20:41234/?room=KXM47");
  g_autofree char *too_long = g_strnfill (4000, 'x');

  /* Version 3, and a row through a finder pattern. */
  g_assert_cmpint (code->size, ==, 29);
  g_assert_cmpmem (&code->modules[2 * 29], 8, "\1\0\1\1\1\0\1\0", 8);
  g_assert_null (wg_qr_code_new (too_long));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/server/hosting-and-restart", test_hosting_and_restart);
  g_test_add_func ("/server/leaving-and-closing", test_leaving_and_closing);
  g_test_add_func ("/server/format-1", test_format_1);
  g_test_add_func ("/server/qr-code", test_qr_code);
  return run_with_own_library ();
}
