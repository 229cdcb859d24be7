/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Cells are numbered row by row from A1, the top left, on a board of @size by @size. */
#define WG_NO_CELL (-1)

/* By value, so that callers need no buffer. */
typedef struct
{
  char text[4];
} WgSquareName;

/* "H8", for people. */
WgSquareName wg_square_name (int cell, int size);
/* "h8", for moves. */
WgSquareName wg_square_notation (int cell, int size);
/* Reads either. */
gboolean wg_square_parse (const char *text, int size, int *cell, GError **error);
