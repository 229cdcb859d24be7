/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-socket-watch.h"

#include <glib-unix.h>
#include <sys/epoll.h>

#define EVENTS_AT_ONCE 64

struct _WgSocketWatch
{
  int descriptor;
  GSource *waiting;
};

typedef struct
{
  GSource base;
  GObject *stream;
} Source;

static gboolean
wake_readers (int epoll, GIOCondition condition, gpointer user_data)
{
  struct epoll_event events[EVENTS_AT_ONCE];
  int count = epoll_wait (epoll, events, G_N_ELEMENTS (events), 0);

  for (int i = 0; i < count; i++)
    {
      const WgSocketWatch *watch = events[i].data.ptr;

      if (watch->waiting != NULL && !g_source_is_destroyed (watch->waiting))
        g_source_set_ready_time (watch->waiting, 0);
    }
  return G_SOURCE_CONTINUE;
}

static gboolean
control (WgSocketWatch *self, int operation)
{
  static int epoll = -1;
  struct epoll_event event = { EPOLLIN | EPOLLONESHOT, { .ptr = self } };

  if (epoll < 0 && (epoll = epoll_create1 (EPOLL_CLOEXEC)) >= 0)
    g_unix_fd_add (epoll, G_IO_IN, wake_readers, NULL);
  return epoll_ctl (epoll, operation, self->descriptor, &event) == 0;
}

WgSocketWatch *
wg_socket_watch_new (GSocket *socket)
{
  WgSocketWatch *self = g_new0 (WgSocketWatch, 1);

  self->descriptor = g_socket_get_fd (socket);
  if (control (self, EPOLL_CTL_ADD))
    return self;
  g_free (self);
  return NULL;
}

void
wg_socket_watch_free (WgSocketWatch *self)
{
  control (self, EPOLL_CTL_DEL);
  g_clear_pointer (&self->waiting, g_source_unref);
  g_free (self);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  GPollableSourceFunc on_readable = (GPollableSourceFunc) G_CALLBACK (callback);

  return on_readable (((Source *) source)->stream, user_data);
}

static void
finalize (GSource *source)
{
  g_object_unref (((Source *) source)->stream);
}

GSource *
wg_socket_watch_create_source (WgSocketWatch *self, GPollableInputStream *stream)
{
  static GSourceFuncs funcs = { .dispatch = dispatch, .finalize = finalize };

  g_clear_pointer (&self->waiting, g_source_unref);
  self->waiting = g_source_new (&funcs, sizeof (Source));
  ((Source *) self->waiting)->stream = g_object_ref (G_OBJECT (stream));
  /* TLS may hold bytes that the socket no longer does. */
  if (g_pollable_input_stream_is_readable (stream) || !control (self, EPOLL_CTL_MOD))
    g_source_set_ready_time (self->waiting, 0);
  return g_source_ref (self->waiting);
}
