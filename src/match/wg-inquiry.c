/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-inquiry.h"

#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

static void
tell_last (const WgInquiry *self, GString *answer)
{
  const GArray *log = self->scene->log;
  const WgLogEntry *entry;

  if ((guint) self->n_recalled >= log->len)
    {
      wg_say (answer, "%s",
              log->len > 0 ? _ ("There is no earlier move.") : _ ("No move has been made."));
      return;
    }
  entry = &g_array_index (log, WgLogEntry, log->len - 1 - self->n_recalled);
  wg_say (answer, "%s", entry->sentence);
  wg_voice_add_spelling (self->voice, answer, entry->word);
}

static void
say_details (GString *answer, const char *name, const char *details)
{
  g_autoptr (GString) text = g_string_new (details);

  g_string_replace (text, " · ", ", ", 0);
  g_string_replace (text, "…", "", 0);
  if (details != NULL)
    wg_say (answer, "%s%s%s.", name != NULL ? name : "", name != NULL ? ": " : "", text->str);
}

static void
tell_scores (const WgInquiry *self, GString *answer)
{
  const WgScene *scene = self->scene;
  WgFuse *fuse = wg_match_get_fuse (self->match);
  WgStatus status = wg_match_get_status (self->match);
  int seconds = wg_fuse_get_seconds_left (fuse);
  WgVoice full = { .listener = self->voice->listener };

  wg_voice_add_standing (&full, answer, wg_match_get_setup (self->match), &status, scene->headline);
  if (wg_fuse_get_length (fuse) > 0)
    wg_say (answer, ngettext ("%d second left.", "%d seconds left.", seconds), seconds);
  say_details (answer, NULL, scene->status);
  for (int seat = 0; seat < scene->n_players && !self->voice->is_brief; seat++)
    say_details (answer, scene->players[seat].name, scene->players[seat].detail);
}

static void
tell_again (const WgInquiry *self, GString *answer)
{
  const char *latest = wg_transcript_get_latest (self->transcript, self->scene->seat);

  wg_say (answer, "%s", latest != NULL ? latest : _ ("There is nothing to repeat."));
}

static void
tell_help (const WgInquiry *self, GString *answer)
{
  if (self->scene->is_traced)
    wg_say (answer, "%s", _ ("Type a word, or /pass."));
  else
    /* Translators: leave the examples as they are. */
    wg_say (answer, "%s",
            _ ("Type a play such as “h8 across cat”, or /swap and letters, or /pass."));
  /* Translators: %s is a list of commands. */
  wg_say (
      answer, _ ("Questions: %s."),
      "/last, /scores, /square, /row, /column, /board, /find, /go, /rack, /unseen, /check, /define, /repeat, /rules");
  wg_say (answer, "%s", _ ("After a refused word, /allow asks the table to let it count."));
  wg_say (answer, _ ("Speech: %s."), "/brief, /full, /spelling");
}

static void
tell_rules (const WgInquiry *self, GString *answer)
{
  wg_say (answer, "%s", wg_setup_get_rule_card (wg_match_get_setup (self->match)));
}

static void
be_brief (const WgInquiry *self, GString *answer)
{
  self->voice->is_brief = TRUE;
  wg_say (answer, "%s", _ ("Messages are brief."));
}

static void
be_full (const WgInquiry *self, GString *answer)
{
  self->voice->is_brief = FALSE;
  wg_say (answer, "%s", _ ("Messages are full."));
}

static void
toggle_spelling (const WgInquiry *self, GString *answer)
{
  self->voice->spells = !self->voice->spells;
  wg_say (answer, "%s",
          self->voice->spells ? _ ("The spelling alphabet is on.")
                              : _ ("The spelling alphabet is off."));
}

static const struct
{
  const char *id;
  void (*tell) (const WgInquiry *self, GString *answer);
} about_the_match[] = {
  { "last", tell_last },           { "scores", tell_scores }, { "repeat", tell_again },
  { "help", tell_help },           { "brief", be_brief },     { "full", be_full },
  { "spelling", toggle_spelling }, { "rules", tell_rules },
};

static const char *const about_the_board[] = {
  [WG_QUESTION_SQUARE] = "square", [WG_QUESTION_ROW] = "row",     [WG_QUESTION_COLUMN] = "column",
  [WG_QUESTION_BOARD] = "board",   [WG_QUESTION_FIND] = "find",   [WG_QUESTION_RACK] = "rack",
  [WG_QUESTION_UNSEEN] = "unseen", [WG_QUESTION_CHECK] = "check",
};

gboolean
wg_inquiry_find_kind (const char *name, WgQuestionKind *kind)
{
  for (*kind = 0; *kind < G_N_ELEMENTS (about_the_board); ++*kind)
    if (g_strcmp0 (name, about_the_board[*kind]) == 0)
      return TRUE;
  return FALSE;
}

static WgCue *
add_answer (WgReply *reply, const char *sentence)
{
  WgCue *cue = wg_cue_array_add (reply->cues, WG_CUE_TOLD, sentence);

  cue->is_remark = TRUE;
  return cue;
}

/* A row may be named by its number alone, and a column by its letter. */
static gboolean
locate (WgQuestion *question, const char *place, WgReply *reply)
{
  gboolean is_number = g_ascii_isdigit (*place), is_letter = !is_number && strlen (place) == 1;
  g_autofree char *square =
      g_strconcat (question->kind == WG_QUESTION_ROW && is_number ? "A" : "", place,
                   question->kind == WG_QUESTION_COLUMN && is_letter ? "1" : "", NULL);
  g_autoptr (GError) error = NULL;

  if (*place == '\0' || wg_square_parse (square, question->scene->size, &question->cell, &error))
    return TRUE;
  wg_reply_refuse (reply, "%s", error->message);
  return FALSE;
}

static void
ask_the_game (const WgInquiry *self, WgQuestionKind kind, const char *argument, WgReply *reply)
{
  g_autofree char *excerpt = wg_text_excerpt (argument);
  g_autofree char *text = wg_alphabet_fold (wg_match_get_words (self->match)->alphabet, excerpt);
  WgQuestion question = { kind, self->scene->cursor, text, self->scene, self->voice };
  g_autoptr (GString) answer = g_string_new (NULL);

  if (wg_match_is_paused (self->match))
    wg_reply_refuse (reply, _ ("The game is paused."));
  else if (kind > WG_QUESTION_COLUMN || locate (&question, text, reply))
    {
      wg_match_get_setup (self->match)->game->presenter->answer (self->draft, &question, answer);
      add_answer (reply, answer->str);
    }
}

static void
go (const WgInquiry *self, const char *place, WgReply *reply)
{
  WgQuestion question = { WG_QUESTION_SQUARE, self->scene->cursor, .scene = self->scene };

  if (locate (&question, place, reply))
    wg_cue_add_cell (add_answer (reply, self->scene->cells[question.cell].label), question.cell);
}

gboolean
wg_inquiry_answer (const WgInquiry *self, const char *line, WgReply *reply)
{
  g_auto (GStrv) parts = g_strsplit (line, " ", 2);
  const char *argument = parts[0] != NULL && parts[1] != NULL ? g_strstrip (parts[1]) : "";
  g_autoptr (GString) answer = g_string_new (NULL);
  guint n_cues = reply->cues->len;
  WgQuestionKind kind;

  for (gsize i = 0; i < G_N_ELEMENTS (about_the_match); i++)
    if (g_strcmp0 (parts[0], about_the_match[i].id) == 0)
      {
        about_the_match[i].tell (self, answer);
        add_answer (reply, answer->str);
      }
  if (wg_inquiry_find_kind (parts[0], &kind))
    ask_the_game (self, kind, argument, reply);
  if (g_strcmp0 (parts[0], "go") == 0)
    go (self, argument, reply);
  return reply->cues->len > n_cues;
}
