/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-house-words.h"

#include <gio/gio.h>

/* The user's house words, in a file for each language in wordgrid/house-words under their data
 * folder. A file that cannot be read is an error, and is never written over. */

/* Blocks on the disk. */
WgHouseWords *wg_house_file_read (const WgLanguage *language, GError **error);

/* These run on the disk thread. A change puts all the words of @text under @rule, or none. */
void wg_house_file_load (const WgLanguage *language,
                         gpointer source_object,
                         GAsyncReadyCallback callback);
void wg_house_file_change (const WgLanguage *language,
                           const char *text,
                           WgHouseRule rule,
                           gpointer source_object,
                           GAsyncReadyCallback callback);
void wg_house_file_switch (const WgLanguage *language,
                           gboolean is_off,
                           gpointer source_object,
                           GAsyncReadyCallback callback);
/* For all three: the house words as they now are. */
WgHouseWords *wg_house_file_finish (GAsyncResult *result, GError **error);
