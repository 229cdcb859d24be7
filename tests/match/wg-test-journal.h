/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-test-table.h"

/* A NULL @text stands for the journal's sample. */
static inline void
put_file (const char *journal, int number, const char *text)
{
  g_autofree char *name = g_strdup_printf ("%s/%d.xml", journal, number);
  g_autofree char *path = wg_library_build_path (name);
  g_autofree char *sample_name = g_strdup_printf ("%s-1.xml", journal);
  g_autofree char *sample = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (text == NULL)
    g_assert_true (g_file_get_contents (
        g_test_get_filename (G_TEST_DIST, "samples", sample_name, NULL), &sample, NULL, NULL));
  text = text != NULL ? text : sample;
  bytes = g_bytes_new (text, strlen (text));
  g_assert_true (wg_disk_write_now (path, bytes, NULL));
}

static inline void
move (WgMatch *match, int seat, const char *text)
{
  g_autoptr (GError) error = NULL;

  wg_match_submit (match, seat, wg_match_get_revision (match), text, &error);
  g_assert_no_error (error);
}

/* Whoever is on turn makes each of @moves, which are joined by commas. */
static inline void
play_moves (WgMatch *match, const char *moves)
{
  g_auto (GStrv) each = g_strsplit (moves, ",", -1);

  for (char **text = each; *text != NULL; text++)
    move (match, wg_match_get_status (match).turn, *text);
}
