/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What main() does first: names the program, and sets up the locale, the translations and the
 * printing of text. */
void wg_program_init (const char *name);

/* Writes "name: message" to standard error, without any control characters that it quotes. */
void wg_program_print_error (const GError *error);
