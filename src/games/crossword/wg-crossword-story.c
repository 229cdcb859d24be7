/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-story.h"

#include "wg-phrases.h"

#include <glib/gi18n.h>

const char *
wg_crossword_tell_kind (const WgTileSet *set, int kind)
{
  return kind == WG_CROSSWORD_BLANK ? _ ("Blank") : wg_tile_set_get_text (set, kind);
}

const char *
wg_crossword_tell_premium (WgPremium premium)
{
  static const char *const premiums[] = {
    /* Translators: a square with no tile. */
    [WG_PREMIUM_NONE] = N_ ("Empty"),
    [WG_PREMIUM_DOUBLE_LETTER] = N_ ("Double letter"),
    [WG_PREMIUM_TRIPLE_LETTER] = N_ ("Triple letter"),
    [WG_PREMIUM_DOUBLE_WORD] = N_ ("Double word"),
    [WG_PREMIUM_TRIPLE_WORD] = N_ ("Triple word"),
    [WG_PREMIUM_STAR] = N_ ("Star"),
  };

  return _ (premiums[premium]);
}

static char *
tell_play (const WgCrosswordTable *table, const WgCrosswordDeed *deed, const char *name)
{
  g_autofree char *word = wg_crossword_word_spell (&deed->word, &table->set);
  WgSquareName square = wg_square_name (deed->word.first_cell, WG_CROSSWORD_SIZE);

  if (deed->word.is_down)
    /* Translators: a player, a word, a square and the points. */
    return g_strdup_printf (_ ("%s played %s down from %s for %d."), name, word, square.text,
                            deed->points);
  /* Translators: a player, a word, a square and the points. */
  return g_strdup_printf (_ ("%s played %s across from %s for %d."), name, word, square.text,
                          deed->points);
}

char *
wg_crossword_tell_deed (const WgCrosswordTable *table, const WgCrosswordDeed *deed)
{
  g_autofree char *name =
      deed->seat != WG_NO_SEAT ? wg_setup_dup_seat_name (table->setup, deed->seat) : NULL;

  switch (deed->kind)
    {
    case WG_CROSSWORD_DEED_PLAY:
      return tell_play (table, deed, name);
    case WG_CROSSWORD_DEED_SWAP:
      return g_strdup_printf (
          ngettext ("%s swapped %d tile.", "%s swapped %d tiles.", deed->n_tiles), name,
          deed->n_tiles);
    case WG_CROSSWORD_DEED_PASS:
      return g_strdup_printf (_ ("%s passed."), name);
    case WG_CROSSWORD_DEED_RESIGN:
      return g_strdup_printf (_ ("%s resigned."), name);
    case WG_CROSSWORD_DEED_END:
    default:
      return g_strdup (_ ("The game was ended early."));
    }
}

static char *
tell_hint (const WgCrosswordTable *table, const WgCrosswordAid *hint)
{
  g_autofree char *word = wg_crossword_word_spell (&hint->word, &table->set);
  g_autoptr (GString) tiles = g_string_new (NULL);
  WgSquareName square = wg_square_name (hint->word.first_cell, WG_CROSSWORD_SIZE);

  if (hint->move.kind == WG_CROSSWORD_MOVE_PASS)
    return g_strdup (_ ("Hint: pass."));
  if (hint->move.kind == WG_CROSSWORD_MOVE_PLAY && hint->word.is_down)
    /* Translators: a word, a square and the points. */
    return g_strdup_printf (_ ("Hint: %s down from %s for %d."), word, square.text, hint->points);
  if (hint->move.kind == WG_CROSSWORD_MOVE_PLAY)
    /* Translators: a word, a square and the points. */
    return g_strdup_printf (_ ("Hint: %s across from %s for %d."), word, square.text, hint->points);

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    for (int i = 0; i < hint->move.tiles.counts[kind]; i++)
      wg_list (tiles, "%s", wg_crossword_tell_kind (&table->set, kind));
  /* Translators: %s is a list of letters. */
  return g_strdup_printf (_ ("Hint: swap %s."), tiles->str);
}

char *
wg_crossword_tell_aid (const WgCrosswordTable *table, const WgCrosswordAid *aid)
{
  g_autofree char *name = wg_setup_dup_seat_name (table->setup, aid->seat);

  return aid->is_hint ? tell_hint (table, aid) : g_strdup_printf (_ ("%s took back a move."), name);
}

char *
wg_crossword_tell_headline (const WgCrosswordTable *table)
{
  WgStatus status;

  wg_crossword_table_get_status (table, &status);
  if (status.phase == WG_PHASE_OVER)
    return wg_phrase_winners (table->setup, status.winners);
  return wg_phrase_turn (table->setup, status.turn);
}

char *
wg_crossword_tell_ending (const WgCrosswordTable *table)
{
  for (int seat = 0; seat < table->setup->n_seats; seat++)
    if (table->ending == WG_CROSSWORD_WENT_OUT && table->seats[seat].rack_size == 0)
      {
        g_autofree char *name = wg_setup_dup_seat_name (table->setup, seat);

        return g_strdup_printf (_ ("%s played the last tile"), name);
      }
  if (table->ending == WG_CROSSWORD_PASSED_OUT)
    return g_strdup (_ ("Six passes in a row"));
  return g_strdup (table->ending == WG_CROSSWORD_CONCEDED ? _ ("By resignation")
                                                          : _ ("Ended early"));
}

/* Adds the aids from *@next on that have @n_deeds before them. */
static void
log_aids (const WgCrosswordView *view, guint n_deeds, guint *next, WgScene *scene)
{
  for (; *next < view->aids->len; ++*next)
    {
      const WgCrosswordAid *aid = &g_array_index (view->aids, WgCrosswordAid, *next);
      WgLogEntry entry = { aid->seat };

      if (aid->n_deeds > n_deeds)
        break;
      entry.sentence = wg_scene_take (scene, wg_crossword_tell_aid (&view->table, aid));
      g_array_append_val (scene->log, entry);
    }
}

void
wg_crossword_fill_log (const WgCrosswordView *view, WgScene *scene)
{
  const WgCrosswordTable *table = &view->table;
  WgStanding standing = { 0 };
  guint next_aid = 0;

  for (int seat = 0; seat < table->setup->n_seats; seat++)
    standing.scores[seat] = table->seats[seat].opening_score;
  g_array_append_val (scene->standings, standing);

  for (guint i = 0; i < table->deeds->len; i++)
    {
      const WgCrosswordDeed *deed = &g_array_index (table->deeds, WgCrosswordDeed, i);
      WgLogEntry entry = { deed->seat,
                           wg_scene_take (scene, wg_crossword_tell_deed (table, deed)) };

      if (deed->kind == WG_CROSSWORD_DEED_PLAY)
        {
          entry.word = wg_scene_take (scene, wg_crossword_word_spell (&deed->word, &table->set));
          entry.aside = wg_scene_take (scene, wg_crossword_word_format_place (&deed->word));
          entry.gain = wg_scene_printf (scene, "+%d", deed->points);
          standing.scores[deed->seat] += deed->points;
          g_array_append_val (scene->standings, standing);
        }
      log_aids (view, i, &next_aid, scene);
      g_array_append_val (scene->log, entry);
    }
  log_aids (view, table->deeds->len, &next_aid, scene);

  if (table->ending == WG_CROSSWORD_GOING_ON)
    return;
  for (int seat = 0; seat < table->setup->n_seats; seat++)
    standing.scores[seat] = table->seats[seat].score;
  g_array_append_val (scene->standings, standing);
}

const char *
wg_crossword_ask (const WgView *view, const char *move, WgScene *scene)
{
  const WgCrosswordView *crossword = view;
  const WgCrosswordTable *table = &crossword->table;

  if (g_str_equal (move, "resign"))
    {
      scene->prompt.title = _ ("Resign?");
      scene->prompt.body =
          wg_scene_printf (scene,
                           wg_crossword_table_count_playing (table) > 2
                               ? _ ("%s would drop out and rank last. The others play on.")
                               : _ ("%s would lose the game, whatever the scores."),
                           scene->players[crossword->seat].name);
      return _ ("Resign");
    }

  if (g_str_equal (move, "end"))
    scene->prompt.title = _ ("End the Game Now?");
  else if (g_str_equal (move, "pass") && table->passes + 1 == WG_CROSSWORD_PASSES_TO_END)
    scene->prompt.title = _ ("Make the Sixth Pass?");
  else
    return NULL;
  scene->prompt.body =
      _ ("The game would end, and each player would lose the points on their rack.");
  return _ ("End Game");
}

/* The aid that @view ends with, unless @old already had it. */
static const WgCrosswordAid *
find_new_aid (const WgCrosswordView *old, const WgCrosswordView *view)
{
  const WgCrosswordAid *aid =
      view->aids->len > 0 ? &g_array_index (view->aids, WgCrosswordAid, view->aids->len - 1) : NULL;

  if (aid == NULL || aid->turn_number != view->table.turn_number)
    return NULL;
  return aid->n_deeds == view->table.deeds->len
                 && (aid->turn_number != old->table.turn_number || view->aids->len > old->aids->len)
             ? aid
             : NULL;
}

static void
cue_hint (const WgCrosswordTable *table,
          const WgCrosswordAid *hint,
          const WgVoice *voice,
          GArray *cues)
{
  g_autofree char *sentence = tell_hint (table, hint);
  g_autofree char *word = wg_crossword_word_spell (&hint->word, &table->set);
  g_autoptr (GString) told = g_string_new (sentence);

  wg_voice_add_spelling (voice, told, word);
  wg_cue_array_add (cues, WG_CUE_TOLD, told->str);
}

/* Or else a listener would hear a score fall for no reason. */
static void
say_settlements (const WgCrosswordTable *table, GString *told)
{
  for (int seat = 0; seat < table->setup->n_seats; seat++)
    {
      g_autofree char *name = wg_setup_dup_seat_name (table->setup, seat);
      int points = table->seats[seat].settlement;

      if (points < 0)
        /* Translators: a player, and the points of the tiles still on their rack. */
        wg_say (told, _ ("%s lost %d for tiles left."), name, -points);
      else if (points > 0)
        /* Translators: a player, and the points of the tiles still on the other racks. */
        wg_say (told, _ ("%s gained %d for going out."), name, points);
    }
}

void
wg_crossword_add_cues (const WgView *before,
                       const WgView *after,
                       const WgVoice *voice,
                       GArray *cues)
{
  const WgCrosswordTable *old = &((const WgCrosswordView *) before)->table;
  const WgCrosswordTable *table = &((const WgCrosswordView *) after)->table;
  g_autofree char *headline = wg_crossword_tell_headline (table);
  g_autoptr (GString) told = g_string_new (NULL);
  g_autofree char *ending = wg_crossword_tell_ending (table);
  const WgCrosswordAid *aid = find_new_aid (before, after);
  WgStatus status;

  if (aid != NULL && aid->is_hint)
    cue_hint (table, aid, voice, cues);
  else if (aid != NULL)
    {
      g_autofree char *sentence = wg_crossword_tell_aid (table, aid);

      wg_say (told, "%s", sentence);
    }
  if (table->turn_number == old->turn_number && table->deeds->len == old->deeds->len)
    return;

  for (guint i = old->deeds->len; i < table->deeds->len; i++)
    {
      const WgCrosswordDeed *deed = &g_array_index (table->deeds, WgCrosswordDeed, i);
      g_autofree char *sentence = wg_crossword_tell_deed (table, deed);
      g_autofree char *word = wg_crossword_word_spell (&deed->word, &table->set);
      WgCue *cue;

      wg_say (told, "%s", sentence);
      if (deed->kind != WG_CROSSWORD_DEED_PLAY)
        continue;
      if (deed->seat != voice->listener)
        wg_voice_add_spelling (voice, told, word);
      cue = wg_cue_array_add (
          cues, deed->n_tiles == WG_CROSSWORD_RACK_SIZE ? WG_CUE_SCORED_ALL_TILES : WG_CUE_SCORED,
          NULL);
      cue->amount = deed->points;
      for (int step = 0; step < deed->word.length; step++)
        wg_cue_add_cell (cue, wg_crossword_step (deed->word.first_cell, deed->word.is_down, step));
    }

  wg_crossword_table_get_status (table, &status);
  if (table->ending == WG_CROSSWORD_WENT_OUT || table->ending == WG_CROSSWORD_PASSED_OUT)
    wg_say (told, "%s.", ending);
  if (!voice->is_brief)
    say_settlements (table, told);
  if (table->bag_size == 0 && old->bag_size > 0)
    wg_say (told, "%s", _ ("The bag is empty."));
  wg_voice_add_standing (voice, told, table->setup, &status, headline);
  wg_cue_array_add (cues, status.phase == WG_PHASE_OVER ? WG_CUE_FINISHED : WG_CUE_TOLD, told->str);
}
