/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Replaces @path so that neither a kill nor a power cut leaves anything but the old contents or
 * the new, and only the new once it has returned. Makes the folder if need be. Returns 0 or an
 * errno.
 *
 * g_file_set_contents_full() comes close, but does not flush the folders that are made for it,
 * and the temporary files that a kill leaves cannot be told from a user's own, so they pile up. */
int wg_durable_replace (const char *path, GBytes *contents);
/* With its parents. Returns 0 or an errno. */
int wg_durable_make_folder (const char *folder);
