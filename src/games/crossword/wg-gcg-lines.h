/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A line of GCG that is not empty. */
typedef struct
{
  int number;
  char *pragma; /* in lower case, without its "#"; NULL for an event */
  char *text;   /* the rest. A line that goes on from a note or a label repeats its pragma. */
} WgGcgLine;

/* Gives WgGcgLine in composed UTF-8, whatever the encoding and line ending. A record's own word on
 * its encoding is not trusted, since saving it again does not change that line. */
GArray *wg_gcg_split_lines (GBytes *bytes, GError **error);

/* Puts the line's number before the cause, and returns FALSE. */
gboolean wg_gcg_blame_line (int number, GError **error);
