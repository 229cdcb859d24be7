/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash.h"

#include "wg-clash-answers.h"
#include "wg-clash-bots.h"
#include "wg-clash-draft.h"
#include "wg-clash-rules.h"
#include "wg-clash-scene.h"
#include "wg-clash-story.h"

#include <glib/gi18n.h>

static const WgChoice sizes[] = {
  { "4", NC_ ("choice", "Quick, 4×4") },
  { "5", NC_ ("choice", "Classic, 5×5") },
  { "6", NC_ ("choice", "Big, 6×6") },
  { NULL },
};

static const WgChoice lengths[] = {
  { "1", NC_ ("choice", "One grid") },
  { "3", NC_ ("choice", "Best of 3") },
  { NULL },
};

static const WgChoice lists[] = {
  { "clash", NC_ ("choice", "Common words") },
  { "easy" },
  { "normal", NC_ ("choice", "Normal list") },
  { "hard", NC_ ("choice", "Hard list") },
  { NULL },
};

static const WgChoice fuses[] = {
  { "off", NC_ ("choice", "Off") },
  { "20", NC_ ("choice", "20 seconds") },
  { "40", NC_ ("choice", "40 seconds") },
  { "60", NC_ ("choice", "60 seconds") },
  { NULL },
};

static const WgChoice seatings[] = {
  { "side-by-side", NC_ ("choice", "Side by side") },
  { "face-to-face", NC_ ("choice", "Face to face") },
  { NULL },
};

static const WgOption options[] = {
  { "size", N_ ("Grid"), N_ ("A bigger grid is a longer fight"), "5", sizes },
  { "grids", N_ ("Match"), N_ ("A tied grid is played again"), "1", lengths },
  { "language", N_ ("Word language"), N_ ("Sets the letters on the grid"), "en",
    .list_choices = wg_choice_list_languages },
  { "words", N_ ("Word list"), N_ ("Which words count"), "clash", lists },
  { "golden", N_ ("Golden tile"), N_ ("The starred middle of the grid scores 2"), "on" },
  { "flames", N_ ("Streak flames"), N_ ("For two words of 5 or more letters in a row"), "on" },
  { "blitz", N_ ("Blitz"), N_ ("Play before the fuse burns out, or pass"), "off", fuses },
  { "seating", N_ ("Seating"), N_ ("Face to face suits a screen lying flat"), "side-by-side",
    seatings },
  { "checker", N_ ("Word checker"), N_ ("People playing each other may look up any word"), "off" },
  { "hints", N_ ("Hints"), NULL, "on" },
  { NULL },
};

static const WgPresenter presenter = {
  .draft_new = wg_clash_draft_new,
  .draft_free = wg_clash_draft_free,
  .follow = wg_clash_draft_follow,
  .input = wg_clash_draft_input,
  .fill_scene = wg_clash_fill_scene,
  .ask = wg_clash_ask,
  .add_cues = wg_clash_add_cues,
  .answer = wg_clash_answer,
};

static char *
choose (const WgView *view, const WgWordList *words, const WgBotRequest *request)
{
  const WgClashView *clash = view;

  return wg_clash_choose (&clash->table.position, words, request);
}

static const char *
get_rule_card (const WgLanguage *language)
{
  if (language->shortest_word == 2)
    return _ ("Trace a word of 2 to 8 touching tiles to claim them.\n"
              "A word of two tiles steals one rival tile, and each further tile steals one more.\n"
              "Your colour on every side locks a tile against stealing.\n"
              "When every tile is taken, or both players pass, the higher score wins.");
  return _ ("Trace a word of 3 to 8 touching tiles to claim them.\n"
            "Three letters steal one rival tile, and each further letter steals one more.\n"
            "Your colour on every side locks a tile against stealing.\n"
            "When every tile is taken, or both players pass, the higher score wins.");
}

const WgGame wg_clash_game = {
  .id = "clash",
  .name = N_ ("Clash"),
  .tagline = N_ ("Trace words to claim tiles and steal your rival’s"),
  .get_rule_card = get_rule_card,
  .seat_names = { N_ ("Red"), N_ ("Blue") },
  .min_seats = WG_CLASH_SEATS,
  .max_seats = WG_CLASH_SEATS,
  .has_public_drafts = TRUE,
  .options = options,
  .rules = &wg_clash_rules,
  .presenter = &presenter,
  .bot_levels = wg_clash_bot_levels,
  .default_bot = "normal",
  .choose = choose,
};
