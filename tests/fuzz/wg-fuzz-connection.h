/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-connection.h"

/* These stand in for wg-connection.c: a connection with no socket and no limit on its rate, which
 * checks each message that it is sent. */
WgConnection *wg_fuzz_connection_new (void);
void wg_fuzz_connection_receive (WgConnection *self, const char *text);
gboolean wg_fuzz_connection_was_dismissed (WgConnection *self);
/* The text under @key in its welcome; "" before that. */
const char *wg_fuzz_connection_get_welcome (WgConnection *self, const char *key);
