/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-test-support.h"
#include "wg-test-table.h"

/* The sanitizers are five times slower, and need fewer games to see every path. */
#ifdef WG_SANITIZED
#define GAMES 400
#else
#define GAMES 2000
#endif

static inline gboolean
one_in (GRand *rand, int odds)
{
  return g_rand_int_range (rand, 0, odds) == 0;
}

/* Returns whether @move was accepted. */
static inline gboolean
record_move (WgRecord *record, const WgReferee *referee, int seat, const char *move)
{
  g_autoptr (GPtrArray) events = wg_event_array_new ();

  if (!record->setup->game->rules->judge (record->state, referee, seat, move, events, NULL))
    return FALSE;
  g_assert_true (wg_record_append (record, events, NULL));
  return TRUE;
}

static inline WgRecord *
save_and_load (const WgRecord *record)
{
  g_autoptr (GBytes) xml = wg_record_to_xml (record);
  g_autoptr (TestFile) path =
      write_test_file (g_bytes_get_data (xml, NULL), (gssize) g_bytes_get_size (xml));
  g_autoptr (GError) error = NULL;
  WgRecord *loaded = wg_record_read (path, &error);

  g_assert_no_error (error);
  return loaded;
}

static inline void
dump_texts (GString *dump, const char *first, const char *second, const char *third)
{
  const char *texts[] = { first, second, third };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_string_append_c (g_string_append (dump, texts[i] != NULL ? texts[i] : "-"), '|');
}

static inline void
dump_tiles (GString *dump, const WgTile *tiles, int count)
{
  for (const WgTile *tile = tiles; tile < tiles + count; tile++)
    {
      dump_texts (dump, tile->text, tile->label, NULL);
      g_string_append_printf (dump, "%d %d %x\n", tile->points, tile->owner, tile->marks);
    }
}

/* Everything that @seat would be shown of @record, as text. */
static inline char *
dump_scene (const WgRecord *record, WgWordList *words, int seat)
{
  const WgGame *game = record->setup->game;
  g_autoptr (WgScene) scene = wg_scene_new (record->setup);
  WgView *view = game->rules->view_new (record->state, seat);
  WgDraft *draft = game->presenter->draft_new (words);
  GString *dump = g_string_new (NULL);

  game->presenter->follow (draft, view);
  game->presenter->fill_scene (draft, scene);
  game->presenter->draft_free (draft);
  game->rules->view_free (view);

  dump_tiles (dump, scene->cells, scene->size * scene->size);
  dump_tiles (dump, scene->rack.tiles, scene->rack.n_slots);
  dump_texts (dump, scene->headline, scene->status, scene->note);
  dump_texts (dump, scene->unseen.title, scene->unseen.summary, NULL);
  for (guint i = 0; i < scene->unseen.kinds->len; i++)
    {
      const WgTally *tally = &g_array_index (scene->unseen.kinds, WgTally, i);

      g_string_append_printf (dump, "%s %d %s\n", tally->text, tally->count, tally->label);
    }
  for (const WgPlayer *player = scene->players; player < scene->players + scene->n_players;
       player++)
    {
      dump_texts (dump, player->name, player->detail, player->reckoning);
      dump_tiles (dump, player->rack.tiles, player->rack.n_slots);
      g_string_append_printf (dump, "%d %d %d %d\n", player->score, player->is_out,
                              player->has_flame, player->has_won);
    }
  for (guint i = 0; i < scene->actions->len; i++)
    g_string_append_printf (dump, "%s %x\n", g_array_index (scene->actions, WgAction, i).label,
                            g_array_index (scene->actions, WgAction, i).flags);
  for (guint i = 0; i < scene->log->len; i++)
    {
      const WgLogEntry *entry = &g_array_index (scene->log, WgLogEntry, i);

      dump_texts (dump, entry->sentence, entry->aside, entry->gain);
    }
  return g_string_free (dump, FALSE);
}

static inline void
assert_same_scene (const WgRecord *first, const WgRecord *second, WgWordList *words, int seat)
{
  g_autofree char *expected = dump_scene (first, words, seat);

  assert_new_string (dump_scene (second, words, seat), expected);
}

/* Any gesture on any place, also one that is not there, or any action on offer. */
static inline void
send_random_input (Table *table, GRand *rand, const char *const *texts)
{
  const WgScene *scene = scene_of (table);
  const GArray *actions = scene->prompt.title != NULL ? scene->prompt.answers : scene->actions;
  WgInput input = { g_rand_int_range (rand, 0, WG_INPUT_SHOW) };
  WgPlace *places[] = { &input.place, &input.from };
  g_autofree char *text = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      int near = scene->cursor + g_rand_int_range (rand, -1, 2) * scene->size;

      places[i]->zone = g_rand_int_range (rand, WG_ZONE_NONE, WG_ZONE_RACK + 1);
      places[i]->index = places[i]->zone == WG_ZONE_BOARD ? near + g_rand_int_range (rand, -1, 2)
                                                          : g_rand_int_range (rand, -1, 9);
    }
  if (input.kind == WG_INPUT_ACTION && actions->len > 0)
    text = g_strdup (g_array_index (actions, WgAction, g_rand_int (rand) % actions->len).id);
  else
    text = g_strdup (texts[g_rand_int (rand) % g_strv_length ((char **) texts)]);
  input.text = text;
  wg_screen_input (table->screen, &input);
}
