/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-disk.h"
#include "wg-screen.h"
#include "wg-square.h"
#include "wg-test-library.h"

#define CLASH_LETTERS "CATS/OREN/DLIE/MPST "
#define CLASH_EXAMPLE CLASH_LETTERS "bb../b.../..../.... r 0 -"

#define SEVEN_ROWS "15/15/15/15/15/15/15"
#define EMPTY_BOARD SEVEN_ROWS "/15/" SEVEN_ROWS " "
#define CAT_BOARD SEVEN_ROWS "/6CAt6/" SEVEN_ROWS " "

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* A match on one screen. */
typedef struct
{
  WgMatch *match;
  WgScreen *screen;
  WgPurse *purse;
  GString *told; /* the cues' sentences */
} Table;

static inline void
on_table_cue (WgScreen *screen, const WgCue *cue, Table *table)
{
  if (cue->sentence != NULL)
    g_string_append_printf (table->told, "%s\n", cue->sentence);
}

static inline void
table_open (Table *table, WgMatch *match, const char *path)
{
  g_assert_nonnull (match);
  table->match = match;
  wg_purse_watch (table->purse, match);
  wg_match_start (match, path, WG_MATCH_FAMILY);
  table->screen = wg_screen_new (match, table->purse);
  g_signal_connect (table->screen, "cue", G_CALLBACK (on_table_cue), table);
}

static inline void
table_close (Table *table)
{
  wg_match_stop (table->match);
  wg_disk_flush ();
  g_object_add_weak_pointer (G_OBJECT (table->match), (gpointer *) &table->match);
  g_clear_object (&table->screen);
  g_object_unref (table->match);
  /* A save keeps the match until its result has been delivered. */
  wait_until (table->match == NULL);
}

/* @options is like "grids=3 flames=off"; "bot=easy" gives the second seat to a bot. */
static inline WgSetup *
new_setup (const char *id, const char *options)
{
  g_auto (GStrv) pairs = g_strsplit_set (options, " =", -1);
  WgSetup *setup = wg_setup_new (wg_deal_find_game (id, NULL));

  for (int i = 0; pairs[i] != NULL; i += 2)
    if (g_str_equal (pairs[i], "bot"))
      g_assert_true (wg_setup_add_seat (setup, NULL, NULL, NULL)
                     && wg_setup_add_seat (setup, NULL, pairs[i + 1], NULL));
    else
      g_assert_true (wg_setup_set (setup, pairs[i], pairs[i + 1], NULL));
  return setup;
}

/* It is saved to @path, unless that is NULL. */
static inline Table *
table_new_saved (const char *id, const char *options, const char *position, const char *path)
{
  g_autoptr (WgSetup) setup = new_setup (id, options);
  Table *table = g_new0 (Table, 1);

  table->purse = wg_purse_new ();
  table->told = g_string_new (NULL);
  table_open (table, wg_match_new (&(WgDeal){ setup, position, "1" }, NULL), path);
  return table;
}

#define table_new(id, options, position) table_new_saved (id, options, position, NULL)

/* Quits and starts again. */
static inline void
table_reopen (Table *table)
{
  g_autofree char *path = g_strdup (wg_match_get_path (table->match));

  table_close (table);
  table_open (table, wg_match_load (path, NULL), path);
}

static inline void
table_free (Table *table)
{
  table_close (table);
  g_object_unref (table->purse);
  g_string_free (table->told, TRUE);
  g_free (table);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

static inline const WgScene *
scene_of (const Table *table)
{
  return wg_screen_get_scene (table->screen);
}

/* "h8" is a square, and "3" the third slot of the rack. */
static inline WgPlace
find_place (const Table *table, const char *name)
{
  WgPlace place = { WG_ZONE_BOARD };

  if (g_ascii_isdigit (*name))
    return (WgPlace){ WG_ZONE_RACK, *name - '1' };
  g_assert_true (wg_square_parse (name, scene_of (table)->size, &place.index, NULL));
  return place;
}

static inline const WgTile *
tile_at (const Table *table, const char *name)
{
  WgPlace place = find_place (table, name);

  return place.zone == WG_ZONE_RACK ? &scene_of (table)->rack.tiles[place.index]
                                    : &scene_of (table)->cells[place.index];
}

#define assert_label(table, name, expected)                                                        \
  g_assert_cmpstr (tile_at (table, name)->label, ==, expected)

/* Sends one input, such as "press h8", "drop 3 h8", "type cat", "act pass" or "enter". */
static inline void
table_send (Table *table, const char *step)
{
  static const char *const verbs[] = {
    [WG_INPUT_PRESS] = "press",     [WG_INPUT_TRACE_FROM] = "from",
    [WG_INPUT_TRACE_TO] = "to",     [WG_INPUT_DROP] = "drop",
    [WG_INPUT_CURSOR] = "cursor",   [WG_INPUT_TEXT] = "type",
    [WG_INPUT_SPACE] = "space",     [WG_INPUT_BACKSPACE] = "backspace",
    [WG_INPUT_ESCAPE] = "escape",   [WG_INPUT_ENTER] = "enter",
    [WG_INPUT_ACTION] = "act",      [WG_INPUT_COMMAND] = "write",
    [WG_INPUT_PREEDIT] = "compose",
  };
  g_auto (GStrv) parts = g_strsplit (step, " ", 2);
  WgInput input = { .text = parts[1] };

  while (input.kind < G_N_ELEMENTS (verbs) && !g_str_equal (parts[0], verbs[input.kind]))
    input.kind++;
  g_assert_cmpint (input.kind, <, G_N_ELEMENTS (verbs));

  if (input.kind == WG_INPUT_DROP)
    {
      g_auto (GStrv) places = g_strsplit (parts[1], " ", 2);

      input.from = find_place (table, places[0]);
      input.place = places[1] != NULL ? find_place (table, places[1]) : (WgPlace){ WG_ZONE_NONE };
    }
  else if (input.kind <= WG_INPUT_CURSOR)
    input.place = find_place (table, parts[1]);
  wg_screen_input (table->screen, &input);
}

/* Sends each of @steps, separated by commas, and waits for the disk and the bots after each. */
static inline void
table_do (Table *table, const char *steps)
{
  g_auto (GStrv) each = g_strsplit (steps, ", ", -1);

  for (int i = 0; each[i] != NULL; i++)
    {
      table_send (table, each[i]);
      wait_until (!wg_match_is_saving (table->match) && !wg_match_is_thinking (table->match));
    }
}

/* The letters, with ? for a blank that has none and . for an empty slot. */
static inline char *
spell_rack (const WgRack *rack)
{
  GString *text = g_string_new (NULL);

  for (int slot = 0; slot < rack->n_slots; slot++)
    if (!(rack->tiles[slot].marks & WG_MARK_TILE))
      g_string_append_c (text, '.');
    else
      g_string_append (text, *rack->tiles[slot].text != '\0' ? rack->tiles[slot].text : "?");
  return g_string_free (text, FALSE);
}
