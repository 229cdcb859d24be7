/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-metered-stream.h"

#include "wg-allowance.h"
#include "wg-limits.h"

struct _WgMeteredStream
{
  GFilterInputStream parent_instance;

  WgSocketWatch *watch;
  WgAllowance bytes;
  gsize unsettled;
  gint64 heard_at;
};

static void pollable_init (GPollableInputStreamInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (WgMeteredStream,
                               wg_metered_stream,
                               G_TYPE_FILTER_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM, pollable_init))

static guint overrun_signal;

static GPollableInputStream *
get_base (GPollableInputStream *stream)
{
  return G_POLLABLE_INPUT_STREAM (G_FILTER_INPUT_STREAM (stream)->base_stream);
}

static gboolean
is_readable (GPollableInputStream *stream)
{
  return g_pollable_input_stream_is_readable (get_base (stream));
}

static GSource *
create_source (GPollableInputStream *stream, GCancellable *cancellable)
{
  WgMeteredStream *self = WG_METERED_STREAM (stream);

  if (self->watch != NULL && cancellable == NULL)
    return wg_socket_watch_create_source (self->watch, stream);
  return g_pollable_input_stream_create_source (get_base (stream), cancellable);
}

static gssize
read_nonblocking (GPollableInputStream *stream, void *buffer, gsize size, GError **error)
{
  WgMeteredStream *self = WG_METERED_STREAM (stream);
  gssize count =
      g_pollable_input_stream_read_nonblocking (get_base (stream), buffer, size, NULL, error);

  if (count <= 0)
    return count;

  self->heard_at = g_get_monotonic_time ();
  self->unsettled += count;
  if (self->unsettled <= WG_MAX_REQUEST_BYTES
      && wg_allowance_spend (&self->bytes, (double) count, self->heard_at))
    return count;

  g_signal_emit (self, overrun_signal, 0, self->unsettled > WG_MAX_REQUEST_BYTES);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, "Too much was sent");
  return -1;
}

static void
pollable_init (GPollableInputStreamInterface *iface)
{
  iface->is_readable = is_readable;
  iface->create_source = create_source;
  iface->read_nonblocking = read_nonblocking;
}

void
wg_metered_stream_set_watch (WgMeteredStream *self, WgSocketWatch *watch)
{
  self->watch = watch;
}

void
wg_metered_stream_settle (WgMeteredStream *self, gsize bytes)
{
  self->unsettled -= MIN (self->unsettled, bytes);
}

gint64
wg_metered_stream_get_heard_at (WgMeteredStream *self)
{
  return self->heard_at;
}

static void
wg_metered_stream_class_init (WgMeteredStreamClass *klass)
{
  overrun_signal = g_signal_new ("overrun", WG_TYPE_METERED_STREAM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
wg_metered_stream_init (WgMeteredStream *self)
{
  self->bytes = (WgAllowance){ WG_BYTE_BURST, WG_BYTES_PER_SECOND };
  self->heard_at = g_get_monotonic_time ();
}

WgMeteredStream *
wg_metered_stream_new (GInputStream *base)
{
  return g_object_new (WG_TYPE_METERED_STREAM, "base-stream", base, "close-base-stream", FALSE,
                       NULL);
}
