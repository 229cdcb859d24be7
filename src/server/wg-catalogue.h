/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The text.json of docs/protocol.md for @language, such as "sv" or "pt-BR", from the compiled
 * translations under @folder. NULL if there is none. */
GBytes *wg_catalogue_read (const char *folder, const char *language);
