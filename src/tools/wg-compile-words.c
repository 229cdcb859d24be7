/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compiles a language's word lists into the graph that the game maps. The build runs it. */

#include "wg-error.h"
#include "wg-language.h"
#include "wg-word-graph-builder.h"

#include <stdlib.h>
#include <string.h>

enum
{
  ARG_LANGUAGE = 1,
  ARG_OUTPUT,
  ARG_FIRST_LIST
};

/* A list past the last tier is one of blocked words. */
static gboolean
add_list (WgWordGraphBuilder *builder,
          const WgAlphabet *alphabet,
          const char *path,
          WgTier tier,
          GError **error)
{
  g_autofree char *text = NULL;
  char *rest = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;

  for (char *word = strtok_r (text, "\n", &rest); word != NULL; word = strtok_r (NULL, "\n", &rest))
    {
      WgLetter letters[WG_MAX_WORD_LENGTH];
      int length;

      if (word[0] == '#')
        continue;
      length = wg_alphabet_spell (alphabet, word, letters, WG_MAX_WORD_LENGTH);
      if (length < 0)
        {
          g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: cannot spell %s", path, word);
          return FALSE;
        }
      wg_word_graph_builder_add (builder, letters, length, tier, tier == WG_TIER_NONE);
    }
  return TRUE;
}

static gboolean
compile (int argc, char **argv, GError **error)
{
  g_autoptr (WgWordGraphBuilder) builder = wg_word_graph_builder_new ();
  g_autoptr (WgWordGraph) graph = NULL;
  const WgLanguage *language = wg_language_find (argv[ARG_LANGUAGE], error);

  if (language == NULL)
    return FALSE;
  for (int i = ARG_FIRST_LIST; i < argc; i++)
    if (!add_list (builder, wg_language_get_alphabet (language), argv[i],
                   MIN (i - ARG_FIRST_LIST, WG_TIER_NONE), error))
      return FALSE;
  graph = wg_word_graph_builder_finish (builder);
  if (graph == NULL)
    return wg_invalid (error, "The words need more than %d edges.", WG_MAX_GRAPH_EDGES);
  return wg_word_graph_save (graph, argv[ARG_OUTPUT], error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc < ARG_FIRST_LIST + WG_TIER_NONE)
    g_printerr ("Usage: %s LANGUAGE OUTPUT CORE EASY NORMAL HARD [BLOCKED...]\n", argv[0]);
  else if (!compile (argc, argv, &error))
    g_printerr ("%s\n", error->message);
  else
    return EXIT_SUCCESS;
  return EXIT_FAILURE;
}
