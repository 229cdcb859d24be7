/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-socket-watch.h"

/* Counts what a client sends, and fails once that is too much. libsoup reads for as long as
 * there is more, and limits neither headers, pings, nor a message that comes in fragments.
 *
 * Signals: "overrun" (whether by one message's size, rather than by rate), before it fails. */
#define WG_TYPE_METERED_STREAM (wg_metered_stream_get_type ())
G_DECLARE_FINAL_TYPE (WgMeteredStream, wg_metered_stream, WG, METERED_STREAM, GFilterInputStream)

/* @base must be pollable. */
WgMeteredStream *wg_metered_stream_new (GInputStream *base);

/* While it has @watch, which it does not own, readers wait through that. */
void wg_metered_stream_set_watch (WgMeteredStream *self, WgSocketWatch *watch);

/* Says that @bytes of those read are no part of an unfinished message; G_MAXSIZE for all. */
void wg_metered_stream_settle (WgMeteredStream *self, gsize bytes);
/* The monotonic time of the latest byte. */
gint64 wg_metered_stream_get_heard_at (WgMeteredStream *self);
