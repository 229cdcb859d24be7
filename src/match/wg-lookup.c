/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lookup.h"

#include "wg-checker.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define UNPLAYED (WG_MARK_PENDING | WG_MARK_FAINT)

static const WgLogEntry *
get_entry (const WgScene *scene, guint index)
{
  return &g_array_index (scene->log, WgLogEntry, index);
}

/* A tile with one of the marks in @hidden counts as no tile. */
static gboolean
has_tile (const WgScene *scene, int row, int column, WgMarks hidden)
{
  return MIN (row, column) >= 0 && MAX (row, column) < scene->size
         && (scene->cells[row * scene->size + column].marks & (WG_MARK_TILE | hidden))
                == WG_MARK_TILE;
}

static void
add_run (const WgScene *scene, int cell, gboolean is_down, WgMarks hidden, GStrvBuilder *words)
{
  int row = cell / scene->size, column = cell % scene->size, length = 0;
  g_autoptr (GString) word = g_string_new (NULL);

  if (!has_tile (scene, row, column, hidden))
    return;
  while (has_tile (scene, row - is_down, column - !is_down, hidden))
    {
      row -= is_down;
      column -= !is_down;
    }
  for (; has_tile (scene, row, column, hidden); row += is_down, column += !is_down, length++)
    g_string_append (word, scene->cells[row * scene->size + column].text);
  if (length > 1)
    g_strv_builder_add (words, word->str);
}

static const char *
find_last_traced (const WgScene *scene, int cell)
{
  for (guint i = scene->log->len; i-- > 0;)
    for (int step = 0; step < get_entry (scene, i)->path.length; step++)
      if (get_entry (scene, i)->path.cells[step] == cell)
        return get_entry (scene, i)->word;
  return NULL;
}

static GStrv
find_words_at (const WgScene *scene, int cell, WgMarks hidden)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  if (!scene->is_traced)
    {
      add_run (scene, cell, FALSE, hidden, words);
      add_run (scene, cell, TRUE, hidden, words);
    }
  else if (find_last_traced (scene, cell) != NULL)
    g_strv_builder_add (words, find_last_traced (scene, cell));
  return g_strv_builder_end (words);
}

/* Each run is read once, from its first tile. */
static GStrv
find_played_runs (const WgScene *scene)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (int cell = 0; !scene->is_traced && cell < scene->size * scene->size; cell++)
    for (int is_down = FALSE; is_down <= TRUE; is_down++)
      if (!has_tile (scene, cell / scene->size - is_down, cell % scene->size - !is_down, UNPLAYED))
        add_run (scene, cell, is_down, UNPLAYED, words);
  return g_strv_builder_end (words);
}

static gboolean
was_played (const WgScene *scene, const char *word)
{
  g_auto (GStrv) runs = find_played_runs (scene);

  for (guint i = 0; i < scene->log->len; i++)
    if (g_strcmp0 (get_entry (scene, i)->word, word) == 0)
      return TRUE;
  return g_strv_contains ((const char *const *) runs, word);
}

static GPtrArray *
define (const WgScene *scene, const char *const *words)
{
  GPtrArray *definitions;

  if (words[0] == NULL)
    return NULL;
  definitions = g_ptr_array_new_with_free_func ((GDestroyNotify) wg_definition_unref);
  for (; *words != NULL; words++)
    g_ptr_array_add (definitions, wg_definition_look_up (scene->language, *words));
  return definitions;
}

static GPtrArray *
define_at (const WgScene *scene, int cell, WgMarks hidden)
{
  g_auto (GStrv) words = find_words_at (scene, cell, hidden);

  return define (scene, (const char *const *) words);
}

GPtrArray *
wg_lookup_cell (const WgScene *scene, int cell)
{
  return define_at (scene, cell, 0);
}

GPtrArray *
wg_lookup_word (const WgScene *scene, const char *word)
{
  return define (scene, (const char *[]){ word, NULL });
}

static GPtrArray *
ask_about_square (const WgScene *scene, const char *square, WgMarks hidden, WgReply *reply)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *definitions = NULL;
  int cell = 0;

  if (!wg_square_parse (square, scene->size, &cell, &error))
    wg_reply_refuse (reply, "%s", error->message);
  else if ((definitions = define_at (scene, cell, hidden)) == NULL)
    /* Translators: %s is a square, such as H8. */
    wg_reply_refuse (reply, _ ("No word has been played on %s."),
                     wg_square_name (cell, scene->size).text);
  return definitions;
}

/* On a traced board the cursor is always on some tile, so it says nothing of what is meant. */
static GPtrArray *
ask_about_here (const WgScene *scene, WgMarks hidden, WgReply *reply)
{
  GPtrArray *definitions = scene->is_traced ? NULL : define_at (scene, scene->cursor, hidden);

  if (definitions == NULL)
    definitions = wg_lookup_word (scene, wg_scene_get_last_word (scene));
  if (definitions == NULL)
    wg_reply_refuse (reply, _ ("No word has been played yet."));
  return definitions;
}

GPtrArray *
wg_lookup_ask (WgMatch *match, const WgScene *scene, const char *argument, WgReply *reply)
{
  g_autofree char *excerpt = g_strstrip (wg_text_excerpt (argument));
  g_autofree char *word = wg_alphabet_fold (wg_match_get_words (match)->alphabet, excerpt);
  const char *objection = wg_checker_get_objection (match);
  WgMarks hidden = objection != NULL ? UNPLAYED : 0;

  if (wg_match_is_paused (match))
    wg_reply_refuse (reply, _ ("The game is paused."));
  else if (*word == '\0')
    return ask_about_here (scene, hidden, reply);
  else if (strpbrk (word, G_CSET_DIGITS) != NULL)
    return ask_about_square (scene, word, hidden, reply);
  else if (objection == NULL || was_played (scene, word))
    return wg_lookup_word (scene, word);
  else
    wg_reply_refuse (reply, "%s", objection);
  return NULL;
}

static gboolean
holds_tile (const WgScene *scene)
{
  for (int slot = 0; slot < scene->rack.n_slots; slot++)
    if (scene->rack.tiles[slot].marks & WG_MARK_SELECTED)
      return TRUE;
  return FALSE;
}

/* Whoever presses while a bot thinks is most likely early with their next word. */
static gboolean
waits_for_person (WgMatch *match, const WgScene *scene)
{
  return scene->turn != WG_NO_SEAT && scene->turn != scene->seat
         && wg_match_get_setup (match)->seats[scene->turn].bot == NULL;
}

GPtrArray *
wg_lookup_press (WgMatch *match, const WgScene *scene, const WgInput *input)
{
  int cell = input->place.index;

  if ((input->kind != WG_INPUT_PRESS && input->kind != WG_INPUT_TRACE_FROM)
      || input->place.zone != WG_ZONE_BOARD || cell < 0 || cell >= scene->size * scene->size
      || scene->prompt.title != NULL || holds_tile (scene))
    return NULL;
  if (scene->is_traced && !scene->is_finished && !scene->is_watching
      && !waits_for_person (match, scene))
    return NULL;
  return define_at (scene, cell, UNPLAYED);
}

int
wg_lookup_count_senses (const GPtrArray *definitions)
{
  return definitions->len > 1 ? 1 : WG_MAX_SENSES;
}

char *
wg_lookup_tell (const GPtrArray *definitions, const WgVoice *voice)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < definitions->len; i++)
    wg_definition_say (definitions->pdata[i],
                       voice->is_brief ? 1 : wg_lookup_count_senses (definitions), text);
  return g_string_free (text, FALSE);
}
