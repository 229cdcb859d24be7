/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-scene-json.h"

#include "wg-json.h"
#include "wg-lookup.h"

static const char *const premiums[] = {
  [WG_PREMIUM_DOUBLE_LETTER] = "double-letter",
  [WG_PREMIUM_TRIPLE_LETTER] = "triple-letter",
  [WG_PREMIUM_DOUBLE_WORD] = "double-word",
  [WG_PREMIUM_TRIPLE_WORD] = "triple-word",
  [WG_PREMIUM_STAR] = "star",
};

static const struct
{
  WgMarks mark;
  const char *name;
} marks[] = {
  { WG_MARK_TILE, "tile" },
  { WG_MARK_BLANK, "blank" },
  { WG_MARK_PENDING, "pending" },
  { WG_MARK_LAST_PLAY, "last-play" },
  { WG_MARK_SELECTED, "selected" },
  { WG_MARK_LOCKED, "locked" },
  { WG_MARK_GOLDEN, "golden" },
  { WG_MARK_ON_PATH, "on-path" },
  { WG_MARK_WOULD_TAKE, "would-take" },
  { WG_MARK_WOULD_LOCK, "would-lock" },
  { WG_MARK_FAINT, "faint" },
  { WG_MARK_ACROSS, "across" },
  { WG_MARK_DOWN, "down" },
};

static void
add_tile (GString *json, const WgTile *tile)
{
  wg_json_begin_object (json, NULL);
  wg_json_add_string (json, "label", tile->label);
  wg_json_add_string (json, "text", tile->text[0] != '\0' ? tile->text : NULL);
  wg_json_add_index (json, "points", tile->points);
  wg_json_add_index (json, "owner", tile->owner);
  wg_json_add_string (json, "premium", premiums[tile->premium]);
  if (tile->marks != 0)
    {
      wg_json_begin_array (json, "marks");
      for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
        if (tile->marks & marks[i].mark)
          wg_json_add_string (json, NULL, marks[i].name);
      wg_json_end_array (json);
    }
  wg_json_end_object (json);
}

static void
add_tiles (GString *json, const char *key, const WgTile *tiles, int count)
{
  wg_json_begin_array (json, key);
  for (int i = 0; i < count; i++)
    add_tile (json, &tiles[i]);
  wg_json_end_array (json);
}

static void
add_rack (GString *json, const WgRack *rack)
{
  if (rack->n_slots == 0)
    return;
  wg_json_begin_object (json, "rack");
  wg_json_add_string (json, "label", rack->label);
  add_tiles (json, "tiles", rack->tiles, rack->n_slots);
  wg_json_end_object (json);
}

static void
add_actions (GString *json, const char *key, const GArray *actions)
{
  wg_json_begin_array (json, key);
  for (guint i = 0; i < actions->len; i++)
    {
      const WgAction *action = &g_array_index (actions, WgAction, i);

      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "id", action->id);
      wg_json_add_string (json, "label", action->label);
      wg_json_add_flag (json, "disabled", action->flags & WG_ACTION_DISABLED);
      wg_json_add_flag (json, "suggested", action->flags & WG_ACTION_SUGGESTED);
      wg_json_add_flag (json, "destructive", action->flags & WG_ACTION_DESTRUCTIVE);
      wg_json_add_flag (json, "minor", action->flags & WG_ACTION_MINOR);
      wg_json_add_flag (json, "tuckedAway", action->flags & WG_ACTION_TUCKED_AWAY);
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
}

static void
add_board (GString *json, const WgScene *scene)
{
  wg_json_add_int (json, "size", scene->size);
  add_tiles (json, "cells", scene->cells, scene->size * scene->size);
  wg_json_add_flag (json, "traced", scene->is_traced);
  wg_json_add_index (json, "cursor", scene->cursor);
  if (scene->path.length > 0)
    {
      wg_json_begin_object (json, "path");
      wg_json_add_ints (json, "cells", scene->path.cells, scene->path.length);
      wg_json_add_index (json, "seat", scene->path.seat);
      wg_json_end_object (json);
    }
  if (scene->bubble_cell != WG_NO_CELL && scene->bubble != NULL)
    {
      wg_json_begin_object (json, "bubble");
      wg_json_add_int (json, "cell", scene->bubble_cell);
      wg_json_add_string (json, "text", scene->bubble);
      wg_json_end_object (json);
    }
}

static void
add_players (GString *json, const WgScene *scene)
{
  wg_json_begin_array (json, "players");
  for (int seat = 0; seat < scene->n_players; seat++)
    {
      const WgPlayer *player = &scene->players[seat];

      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "name", player->name);
      wg_json_add_string (json, "detail", player->detail);
      wg_json_add_int (json, "score", player->score);
      wg_json_add_int (json, "wins", player->wins);
      wg_json_add_flag (json, "out", player->is_out);
      wg_json_add_flag (json, "away", player->is_away);
      wg_json_add_flag (json, "flame", player->has_flame);
      wg_json_add_flag (json, "won", player->has_won);
      add_rack (json, &player->rack);
      if (scene->is_finished)
        wg_json_add_int (json, "rank", wg_scene_count_ahead (scene, seat) + 1);
      wg_json_add_string (json, "reckoning", player->reckoning);
      wg_json_add_string (json, "bestWord", player->best_word);
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
}

static void
add_unseen (GString *json, const WgUnseen *unseen)
{
  if (unseen->title == NULL)
    return;
  wg_json_begin_object (json, "unseen");
  wg_json_add_string (json, "title", unseen->title);
  wg_json_add_string (json, "summary", unseen->summary);
  wg_json_begin_array (json, "kinds");
  for (guint i = 0; i < unseen->kinds->len; i++)
    {
      const WgTally *tally = &g_array_index (unseen->kinds, WgTally, i);

      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "text", tally->text);
      wg_json_add_int (json, "count", tally->count);
      wg_json_add_string (json, "label", tally->label);
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
  wg_json_end_object (json);
}

static void
add_prompt (GString *json, const WgPrompt *prompt)
{
  if (prompt->title == NULL)
    return;
  wg_json_begin_object (json, "prompt");
  wg_json_add_string (json, "title", prompt->title);
  wg_json_add_string (json, "body", prompt->body);
  add_actions (json, "answers", prompt->answers);
  add_actions (json, "letters", prompt->letters);
  wg_json_end_object (json);
}

static void
add_log (GString *json, const GArray *log)
{
  wg_json_begin_array (json, "log");
  for (guint i = 0; i < log->len; i++)
    {
      const WgLogEntry *entry = &g_array_index (log, WgLogEntry, i);

      wg_json_begin_object (json, NULL);
      wg_json_add_index (json, "seat", entry->seat);
      wg_json_add_string (json, "sentence", entry->sentence);
      wg_json_add_string (json, "word", entry->word);
      wg_json_add_string (json, "aside", entry->aside);
      wg_json_add_string (json, "gain", entry->gain);
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
}

static void
add_result (GString *json, const WgScene *scene)
{
  wg_json_add_flag (json, "finished", scene->is_finished);
  wg_json_add_flag (json, "over", scene->is_over);
  add_actions (json, "missedWords", scene->missed_words);
  if (!scene->is_finished)
    return;
  wg_json_begin_array (json, "standings");
  for (guint i = 0; i < scene->standings->len; i++)
    wg_json_add_ints (json, NULL, g_array_index (scene->standings, WgStanding, i).scores,
                      scene->n_players);
  wg_json_end_array (json);
}

void
wg_definition_add_to_json (const WgDefinition *definition,
                           int n_senses,
                           const char *key,
                           GString *json)
{
  wg_json_begin_object (json, key);
  wg_json_add_string (json, "word", definition->word);
  wg_json_begin_array (json, "senses");
  for (int i = 0; i < MIN (n_senses, definition->n_senses); i++)
    {
      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "label", definition->senses[i].label);
      wg_json_add_string (json, "gloss", definition->senses[i].gloss);
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
  wg_json_add_string (json, "footnote", definition->footnote);
  wg_json_end_object (json);
}

static void
add_definitions (GString *json, const WgScene *scene)
{
  g_autoptr (WgDefinition) meaning = scene->is_watching ? wg_scene_define_last_word (scene) : NULL;

  if (meaning != NULL)
    wg_definition_add_to_json (meaning, 1, "meaning", json);
  if (scene->definitions == NULL)
    return;
  wg_json_begin_array (json, "definitions");
  for (guint i = 0; i < scene->definitions->len; i++)
    wg_definition_add_to_json (scene->definitions->pdata[i],
                               wg_lookup_count_senses (scene->definitions), NULL, json);
  wg_json_end_array (json);
}

void
wg_scene_add_to_json (const WgScene *scene, GString *json)
{
  wg_json_begin_object (json, "scene");
  add_board (json, scene);
  add_players (json, scene);
  wg_json_add_index (json, "turn", scene->turn);
  wg_json_add_index (json, "seat", scene->seat);
  add_rack (json, &scene->rack);
  wg_json_add_flag (json, "covered", scene->is_covered);
  wg_json_add_flag (json, "watching", scene->is_watching);
  add_unseen (json, &scene->unseen);
  wg_json_add_string (json, "headline", scene->headline);
  wg_json_add_string (json, "status", scene->status);
  wg_json_add_string (json, "note", scene->note);
  wg_json_add_flag (json, "noteIsRefusal", scene->note_is_refusal);
  wg_json_add_flag (json, "noteIsAnswer", scene->note_is_answer);
  add_actions (json, "actions", scene->actions);
  add_prompt (json, &scene->prompt);
  add_log (json, scene->log);
  add_definitions (json, scene);
  add_result (json, scene);
  wg_json_end_object (json);
}

/* A switch, so that the compiler points out a kind that has no name yet. */
static const char *
name_cue (WgCueKind kind)
{
  switch (kind)
    {
    case WG_CUE_ADDED:
      return "added";
    case WG_CUE_REMOVED:
      return "removed";
    case WG_CUE_BUMPED:
      return "bumped";
    case WG_CUE_REFUSED:
      return "refused";
    case WG_CUE_CLAIMED:
      return "claimed";
    case WG_CUE_LOCKED:
      return "locked";
    case WG_CUE_SCORED:
      return "scored";
    case WG_CUE_SCORED_ALL_TILES:
      return "scored-all-tiles";
    case WG_CUE_TOLD:
      return "told";
    case WG_CUE_DEFINED:
      return "defined";
    case WG_CUE_FUSE_TICK:
      return "fuse-tick";
    case WG_CUE_FINISHED:
      return "finished";
    }
  g_return_val_if_reached (NULL);
}

void
wg_cues_add_to_json (const GArray *cues, GString *json)
{
  wg_json_begin_array (json, "cues");
  for (guint i = 0; i < cues->len; i++)
    {
      const WgCue *cue = &g_array_index (cues, WgCue, i);

      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "kind", name_cue (cue->kind));
      wg_json_add_ints (json, "cells", cue->cells, cue->n_cells);
      wg_json_add_int (json, "amount", cue->amount);
      wg_json_add_string (json, "sentence", cue->sentence);
      wg_json_add_flag (json, "remark", cue->is_remark);
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
}
