/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the import of a word file as the app does it, and then opening the list as a game does:
 *   bench-word-import LANGUAGE FILE
 * The list and the cache go to XDG_DATA_HOME and XDG_CACHE_HOME, so point those at an empty folder.
 */

#include "wg-own-lists.h"

#include <stdio.h>
#include <stdlib.h>

static double
lap (gint64 *start)
{
  gint64 before = *start;

  *start = g_get_monotonic_time ();
  return (double) (*start - before) / G_USEC_PER_SEC;
}

static gboolean
measure (const char *language_id, const char *path, GError **error)
{
  const WgLanguage *language = wg_language_find (language_id, error);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (WgWordList) imported = NULL;
  g_autoptr (WgWordList) opened = NULL;
  g_autoptr (WgOwnList) list =
      language != NULL ? wg_own_lists_import (language, path, NULL, &imported, error) : NULL;

  if (list == NULL)
    return FALSE;
  printf ("imported %d words in %.2f s\n", list->n_words, lap (&start));
  opened = wg_own_list_open (list, error);
  printf ("opened again in %.2f s\n", lap (&start));
  return opened != NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc == 3 && measure (argv[1], argv[2], &error))
    return EXIT_SUCCESS;
  fprintf (stderr, "%s\n",
           error != NULL ? error->message : "Usage: bench-word-import LANGUAGE FILE");
  return EXIT_FAILURE;
}
