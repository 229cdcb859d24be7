/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Finds a data file or folder beside the running program, so that a build tree and a moved
 * prefix both work. @installed is relative to share/, and @built to the build folder. */
char *wg_paths_find (const char *installed, const char *built);

/* Reads a whole file or pipe, or refuses as soon as it proves larger than @limit bytes. */
GBytes *wg_paths_read (const char *path, gsize limit, GError **error);
/* Puts the file's name before the reason why it cannot be opened. */
void wg_paths_blame (const char *path, GError **error);
