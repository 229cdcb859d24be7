/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-screen-private.h"

#include "wg-house-file.h"
#include "wg-inquiry.h"
#include "wg-lookup.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Takes @definitions, which may be NULL. */
static void
show_definitions (WgScreen *self, GPtrArray *definitions, WgReply *reply)
{
  g_autofree char *text = definitions != NULL ? wg_lookup_tell (definitions, &self->voice) : NULL;

  self->definitions = definitions;
  if (text != NULL)
    wg_cue_array_add (reply->cues, WG_CUE_DEFINED, text)->is_remark = TRUE;
}

static gboolean
ask (WgScreen *self, const char *question, WgReply *reply)
{
  WgInquiry inquiry = { self->match,       self->scene,  wg_screen_get_draft (self),
                        &self->transcript, &self->voice, self->n_recalled };

  return wg_inquiry_answer (&inquiry, question, reply);
}

static void
on_kept (GObject *screen, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WgHouseWords) house = wg_house_file_finish (result, &error);
  g_auto (WgReply) reply = { .cues = wg_cue_array_new () };

  if (house == NULL)
    wg_reply_refuse (&reply, "%s", error->message);
  else
    wg_cue_array_add (reply.cues, WG_CUE_TOLD, _ ("Kept among the house words."))->is_remark = TRUE;
  wg_screen_publish (WG_SCREEN (screen), reply.cues);
}

static void
keep_allowed (WgScreen *self)
{
  g_auto (GStrv) words = g_steal_pointer (&self->allowed);
  g_autofree char *text = g_strjoinv (" ", words);

  wg_house_file_change (wg_match_get_words (self->match)->language, text, WG_HOUSE_ADDED, self,
                        on_kept);
}

static gboolean
needs_confirming (WgScreen *self, const char *move)
{
  g_autoptr (WgScene) scratch = wg_scene_new (wg_match_get_setup (self->match));

  return self->game->presenter->ask (self->view, move, scratch) != NULL;
}

static void
submit (WgScreen *self, const char *move, WgReply *reply)
{
  g_autoptr (GError) error = NULL;

  self->has_moved = !g_str_equal (move, "resign");
  if (wg_match_submit (self->match, self->seat, self->revision, move, &error))
    return;
  self->has_moved = FALSE;
  g_clear_pointer (&self->possible_appeal, wg_appeal_free);
  self->possible_appeal =
      wg_appeal_new (wg_match_get_setup (self->match), &self->status, move, error);
  if (self->seat != WG_NO_SEAT && self->seat == self->status.turn && !self->voice.is_brief)
    /* Translators: %s is why a move was refused. */
    wg_reply_refuse (reply, _ ("%s Still your turn."), error->message);
  else
    wg_reply_refuse (reply, "%s", error->message);
}

static gboolean
is_action (const WgInput *input, const char *id)
{
  return input->kind == WG_INPUT_ACTION && g_str_equal (input->text, id);
}

static void
answer_prompt (WgScreen *self, const WgInput *input, WgReply *reply)
{
  g_autofree char *move = NULL;

  if (input->kind != WG_INPUT_ACTION && input->kind != WG_INPUT_ESCAPE)
    return;
  move = g_steal_pointer (&self->unconfirmed_move);
  if (is_action (input, "confirm"))
    submit (self, move, reply);
}

/* WG_NO_SEAT unless the table is being asked, and this screen has a say. */
static int
find_speaker (WgScreen *self)
{
  const WgAppeal *appeal = wg_match_get_appeal (self->match);

  return appeal != NULL ? wg_appeal_find_speaker (appeal, wg_screen_get_seats (self)) : WG_NO_SEAT;
}

static void
answer_appeal (WgScreen *self, const WgInput *input)
{
  if (input->kind == WG_INPUT_ACTION || input->kind == WG_INPUT_ESCAPE)
    wg_match_answer_appeal (self->match, find_speaker (self),
                            input->kind == WG_INPUT_ACTION && !is_action (input, "cancel"));
}

static void
pass_to_draft (WgScreen *self, const WgInput *input, WgReply *reply)
{
  if (input->kind != WG_INPUT_CURSOR)
    g_clear_pointer (&self->possible_appeal, wg_appeal_free);
  self->game->presenter->input (wg_screen_get_draft (self), input, reply);
  if (reply->move != NULL && needs_confirming (self, reply->move))
    self->unconfirmed_move = g_steal_pointer (&reply->move);
  else if (reply->move != NULL)
    submit (self, reply->move, reply);
}

static void
dispatch (WgScreen *self, const WgInput *input, WgReply *reply)
{
  if (is_action (input, "pause") || is_action (input, "resume"))
    wg_match_set_paused (self->match, is_action (input, "pause"));
  else if (wg_match_is_paused (self->match))
    return;
  else if (self->unconfirmed_move != NULL)
    answer_prompt (self, input, reply);
  else if (find_speaker (self) != WG_NO_SEAT)
    answer_appeal (self, input);
  else if (is_action (input, WG_APPEAL_ACTION))
    {
      self->has_moved = TRUE;
      wg_match_appeal (self->match, g_steal_pointer (&self->possible_appeal));
    }
  else if (is_action (input, "keep"))
    keep_allowed (self);
  else if (is_action (input, "hint"))
    wg_match_request_hint (self->match, self->seat);
  else if (is_action (input, "ready"))
    {
      self->seating.uncovered_turn = self->status.turn_number;
      wg_screen_catch_up (self, reply->cues);
    }
  else
    pass_to_draft (self, input, reply);
}

/* A draft ignores gestures out of turn, but a whole move that was written deserves an answer. */
static void
dispatch_move (WgScreen *self, const char *move, WgReply *reply)
{
  if (wg_match_is_paused (self->match))
    wg_reply_refuse (reply, _ ("The game is paused."));
  else if (self->status.phase == WG_PHASE_OVER)
    wg_reply_refuse (reply, _ ("The game has ended."));
  else if (self->status.phase != WG_PHASE_PLAYING)
    wg_reply_refuse (reply, _ ("This grid has ended."));
  else if (wg_match_get_appeal (self->match) != NULL)
    wg_reply_refuse (reply, _ ("The table has yet to answer."));
  else if (wg_screen_is_covered (self))
    wg_reply_refuse (reply, _ ("Press Ready first, to see your rack."));
  else if (self->scene->is_watching)
    wg_reply_refuse (reply, _ ("You are watching this game."));
  else if (self->seat != self->status.turn)
    wg_reply_refuse (reply, _ ("It is not your turn."));
  else
    dispatch (self, &(WgInput){ WG_INPUT_COMMAND, .text = move }, reply);
}

static void
follow_answer (WgScreen *self, WgReply *reply)
{
  WgCue answer = g_array_index (reply->cues, WgCue, reply->cues->len - 1);

  if (answer.n_cells > 0)
    dispatch (self, &(WgInput){ WG_INPUT_CURSOR, { WG_ZONE_BOARD, answer.cells[0] } }, reply);
}

/* "/last" is a question, "/pass" chooses an action, and "/swap aei" is the game's to read. */
static void
dispatch_command (WgScreen *self, const char *text, WgReply *reply)
{
  g_autofree char *line = wg_text_printable (text, G_MAXINT);
  g_autofree char *id = line[0] == '/' ? wg_text_lower (line + 1) : NULL;

  if (id == NULL || (g_str_has_prefix (id, "swap ") && self->game->has_private_racks))
    dispatch_move (self, line + (id != NULL), reply);
  else if (g_str_equal (id, "define") || g_str_has_prefix (id, "define "))
    show_definitions (self, wg_lookup_ask (self->match, self->scene, id + strlen ("define"), reply),
                      reply);
  else if (ask (self, id, reply))
    follow_answer (self, reply);
  else if (wg_scene_offers (self->scene, id))
    dispatch (self, &(WgInput){ WG_INPUT_ACTION, .text = id }, reply);
  else
    {
      g_autofree char *excerpt = wg_text_excerpt (line);

      wg_reply_refuse (reply, _ ("“%s” cannot be done now."), excerpt);
    }
}

static char *
format_path (const WgScene *scene)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < scene->path.length; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            wg_square_notation (scene->path.cells[i], scene->size).text);
  return g_string_free (text, FALSE);
}

/* Where the game's drafts are public, the other screens draw this one's path. */
static void
mirror_draft (WgScreen *self, const WgPath *before)
{
  const WgPath *now = &self->scene->path;
  g_autofree char *path = NULL;

  if (!self->game->has_public_drafts || self->seat == WG_NO_SEAT || self->seat != self->status.turn
      || (now->length == before->length
          && memcmp (now->cells, before->cells, now->length * sizeof *now->cells) == 0))
    return;
  path = format_path (self->scene);
  self->is_mirroring = TRUE;
  wg_match_show (self->match, path);
  self->is_mirroring = FALSE;
}

void
wg_screen_input (WgScreen *self, const WgInput *input)
{
  g_autoptr (WgScreen) alive = g_object_ref (self);
  g_auto (WgReply) reply = { .cues = wg_cue_array_new () };
  WgPath path = self->scene->path;
  gboolean is_dismissal = input->kind == WG_INPUT_ESCAPE && self->definitions != NULL
                          && self->scene->prompt.title == NULL;

  /* A button pressed twice meant the scene on show, not the one that is coming. */
  if (input->kind == WG_INPUT_ACTION
      && (wg_match_is_saving (self->match) || !wg_scene_offers (self->scene, input->text)))
    return;
  if (wg_match_is_saving (self->match))
    {
      WgInput *copy = g_memdup2 (input, sizeof *input);

      copy->text = g_strdup (input->text);
      g_queue_push_tail (&self->waiting, copy);
      return;
    }

  if (input->kind != WG_INPUT_CURSOR)
    g_clear_pointer (&self->remark.sentence, g_free);
  g_clear_pointer (&self->definitions, g_ptr_array_unref);
  if (input->kind == WG_INPUT_COMMAND)
    dispatch_command (self, input->text, &reply);
  else if (!is_dismissal)
    {
      show_definitions (self, wg_lookup_press (self->match, self->scene, input), &reply);
      dispatch (self, input, &reply);
    }
  self->n_recalled =
      input->kind == WG_INPUT_COMMAND && g_ascii_strcasecmp (input->text, "/last") == 0
          ? self->n_recalled + 1
          : 0;
  if (wg_match_is_saving (self->match))
    return;
  wg_screen_publish (alive, reply.cues);
  mirror_draft (self, &path);
}

void
wg_screen_act (WgScreen *self, const char *id)
{
  wg_screen_input (self, &(WgInput){ WG_INPUT_ACTION, .text = id });
}
