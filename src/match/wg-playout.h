/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-record.h"

/* Plays a whole match between the bots of @setup, unseen and in a thread. They think briefly, as
 * somebody is waiting for the result, and avoid the blocked words. */
void wg_playout_run (WgSetup *setup,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data);
WgRecord *wg_playout_finish (GAsyncResult *result, GError **error);
