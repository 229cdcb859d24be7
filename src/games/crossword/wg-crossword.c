/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword.h"

#include "wg-crossword-answers.h"
#include "wg-crossword-bots.h"
#include "wg-crossword-draft.h"
#include "wg-crossword-notation.h"
#include "wg-crossword-rules.h"
#include "wg-crossword-scene.h"
#include "wg-crossword-story.h"
#include "wg-crossword-study.h"

#include <glib/gi18n.h>

static const WgChoice lists[] = {
  { "easy", NC_ ("choice", "Easy list") },
  { "normal", NC_ ("choice", "Normal list") },
  { "hard", NC_ ("choice", "Hard list") },
  { "clash" },
  { NULL },
};

static const WgOption options[] = {
  { "language", N_ ("Word language"), N_ ("Sets the tiles and their points"), "en",
    .list_choices = wg_choice_list_tiled_languages },
  { "words", N_ ("Word list"), N_ ("Each list adds rarer words"), "normal", lists },
  { "open-racks", N_ ("Open racks"), N_ ("Everyone sees every rack, with no Ready between turns"),
    "off" },
  { "checker", N_ ("Word checker"), N_ ("People playing each other may look up any word"), "off" },
  { NULL },
};

static const WgPresenter presenter = {
  .draft_new = wg_crossword_draft_new,
  .draft_free = wg_crossword_draft_free,
  .follow = wg_crossword_draft_follow,
  .input = wg_crossword_draft_input,
  .fill_scene = wg_crossword_fill_scene,
  .ask = wg_crossword_ask,
  .add_cues = wg_crossword_add_cues,
  .answer = wg_crossword_answer,
};

static char *
choose (const WgView *view, const WgWordList *words, const WgBotRequest *request)
{
  WgCrosswordOutlook outlook;

  wg_crossword_outlook_init_from_view (&outlook, view);
  return wg_crossword_choose (&outlook, words, request);
}

static const char *
get_rule_card (const WgLanguage *language)
{
  return _ ("Lay tiles in one line. The first word covers the star.\n"
            "Later words join on, and all words made must be real.\n"
            "Colours multiply the score. All seven tiles add 50.\n"
            "The game ends when the bag and a rack are empty, or after six passes.");
}

const WgGame wg_crossword_game = {
  .id = "crossword",
  .name = N_ ("Crossword"),
  .tagline = N_ ("Build one crossword from racks of seven, for two to four"),
  .get_rule_card = get_rule_card,
  .seat_names = { N_ ("Player 1"), N_ ("Player 2"), N_ ("Player 3"), N_ ("Player 4") },
  .min_seats = WG_CROSSWORD_MIN_SEATS,
  .max_seats = WG_MAX_SEATS,
  .shuffles_seats = TRUE,
  .has_private_racks = TRUE,
  .options = options,
  .rules = &wg_crossword_rules,
  .presenter = &presenter,
  .bot_levels = wg_crossword_bot_levels,
  .default_bot = "casual",
  .choose = choose,
  .notation = &wg_crossword_notation,
  .reviewer = &wg_crossword_reviewer,
};
