/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define WG_CODE_LENGTH 5

/* All from the kernel's random numbers. */
char *wg_secret_new_code (void);
char *wg_secret_new_token (void);
char *wg_secret_new_id (void);

/* What is kept in place of a token. */
char *wg_secret_hash (const char *token);
/* A room code as it was typed, in upper case and without spaces or dashes. */
char *wg_secret_tidy_code (const char *typed);
gboolean wg_secret_is_code (const char *text);
