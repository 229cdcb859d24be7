/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-checker.h"
#include "wg-connection.h"

/* Answers a "check" message with "checked", some time after its ack. A later check of the same
 * connection takes the place of one that is still under way. */
gboolean wg_check_handle (WgConnection *connection, const WgCheckRequest *request, GError **error);
