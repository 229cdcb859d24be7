/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-fuzz-connection.h"

#include "wg-fuzz.h"
#include "wg-json.h"

#include <string.h>

struct _WgConnection
{
  GObject parent_instance;

  JsonNode *welcome;
  GString *scene; /* only the last is parsed, as they are long */
  int seq;
  gboolean was_dismissed;
};

G_DEFINE_FINAL_TYPE (WgConnection, wg_connection, G_TYPE_OBJECT)

static JsonNode *
parse (const GString *message)
{
  g_autoptr (GError) error = NULL;
  JsonNode *node = json_from_string (message->str, &error);

  g_assert_no_error (error);
  return node;
}

void
wg_connection_send (WgConnection *self, GString *message)
{
  g_autoptr (GString) sent = message;

  wg_json_end_object (message);
  wg_fuzz_check_text (message->str);
  if (g_str_has_prefix (message->str, "{\"type\":\"scene\""))
    g_string_assign (self->scene, message->str);
  else if (self->welcome == NULL && g_str_has_prefix (message->str, "{\"type\":\"welcome\""))
    self->welcome = parse (message);
  else
    json_node_unref (parse (message));
}

void
wg_connection_refuse (WgConnection *self, int seq, const GError *error)
{
  wg_fuzz_check_error (error);
  g_assert_nonnull (wg_denial_get_code (error));
}

void
wg_connection_dismiss (WgConnection *self, const char *code, const char *sentence)
{
  wg_fuzz_check_text (sentence);
  self->was_dismissed = TRUE;
}

const char *
wg_connection_get_client (WgConnection *self)
{
  return "client";
}

int
wg_connection_get_seq (WgConnection *self)
{
  return self->seq;
}

void
wg_connection_owe_ack (WgConnection *self)
{
}

void
wg_connection_send_acks (WgConnection *self)
{
}

void
wg_connection_tick (WgConnection *self, gboolean is_in_room)
{
}

void
wg_fuzz_connection_receive (WgConnection *self, const char *text)
{
  g_auto (WgRequest) request = { 0 };
  g_autoptr (GError) error = NULL;

  if (!wg_request_parse (&request, text, strlen (text), &error))
    {
      wg_connection_refuse (self, request.seq, error);
      return;
    }
  self->seq = request.seq;
  g_signal_emit_by_name (self, "request", &request);
}

gboolean
wg_fuzz_connection_was_dismissed (WgConnection *self)
{
  return self->was_dismissed;
}

const char *
wg_fuzz_connection_get_welcome (WgConnection *self, const char *key)
{
  if (self->welcome == NULL)
    return "";
  return json_object_get_string_member (json_node_get_object (self->welcome), key);
}

static void
wg_connection_finalize (GObject *object)
{
  WgConnection *self = WG_CONNECTION (object);

  if (self->scene->len > 0)
    json_node_unref (parse (self->scene));
  g_string_free (self->scene, TRUE);
  g_clear_pointer (&self->welcome, json_node_unref);

  G_OBJECT_CLASS (wg_connection_parent_class)->finalize (object);
}

static void
wg_connection_class_init (WgConnectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_connection_finalize;
  g_signal_new ("request", WG_TYPE_CONNECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  g_signal_new ("ended", WG_TYPE_CONNECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
wg_connection_init (WgConnection *self)
{
  self->scene = g_string_new (NULL);
}

WgConnection *
wg_fuzz_connection_new (void)
{
  return g_object_new (WG_TYPE_CONNECTION, NULL);
}
