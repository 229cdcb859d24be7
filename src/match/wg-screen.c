/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-screen-private.h"

#include "wg-dress.h"

#include <glib/gi18n.h>

#define FUSE_WARNING_SECONDS 5

G_DEFINE_FINAL_TYPE (WgScreen, wg_screen, G_TYPE_OBJECT)

enum
{
  SCENE_CHANGED,
  CUE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
dress_appeal (WgScreen *self, WgScene *scene)
{
  if (self->possible_appeal != NULL)
    wg_appeal_offer (scene);
  /* The house is this computer's. */
  if (self->allowed != NULL && self->seating.device == NULL)
    wg_actions_add (scene->actions, "keep", _ ("Keep as House Word"), WG_ACTION_TUCKED_AWAY);
  if (wg_match_get_appeal (self->match) != NULL && !wg_match_is_paused (self->match))
    wg_appeal_fill_scene (wg_match_get_appeal (self->match), wg_screen_get_seats (self), scene);
}

static void
build_scene (WgScreen *self)
{
  WgScene *scene = wg_scene_new (wg_match_get_setup (self->match));

  scene->seat = self->seat;
  self->game->presenter->fill_scene (wg_screen_get_draft (self), scene);
  wg_dress_hint_price (scene, self->match, self->purse);
  wg_dress_away (scene, self->match);
  wg_dress_daily (scene, self->match);
  if (self->status.turn_seconds > 0)
    wg_actions_add (scene->actions, "pause", _ ("Pause"), WG_ACTION_TUCKED_AWAY);
  if (wg_screen_is_covered (self))
    {
      scene->is_covered = TRUE;
      /* Translators: %s is the player whose turn it is. */
      scene->note = wg_scene_printf (scene, _ ("%s, press Ready when the others look away"),
                                     scene->players[scene->turn].name);
      wg_actions_add (scene->actions, "ready", _ ("Ready"), WG_ACTION_TUCKED_AWAY);
    }
  /* A device with one seat is somebody's own. */
  if (self->seating.device != NULL && self->status.turn != WG_NO_SEAT
      && self->status.turn == self->voice.listener)
    scene->headline = _ ("Your turn");
  if (self->voice.spells)
    wg_dress_spelling (scene, &self->voice);
  if (wg_match_is_paused (self->match))
    wg_dress_pause (scene);
  if (self->definitions != NULL)
    scene->definitions = g_ptr_array_ref (self->definitions);
  if (self->remark.sentence != NULL)
    {
      scene->note = wg_scene_printf (scene, "%s", self->remark.sentence);
      scene->note_is_refusal = self->remark.kind == WG_CUE_REFUSED;
      scene->note_is_answer = !scene->note_is_refusal;
    }
  wg_transcript_fill_scene (&self->transcript, scene);
  wg_seating_restrict (&self->seating, wg_match_get_setup (self->match), scene);
  dress_appeal (self, scene);
  if (self->unconfirmed_move != NULL && !wg_match_is_paused (self->match))
    {
      const char *label = self->game->presenter->ask (self->view, self->unconfirmed_move, scene);

      wg_actions_add (scene->prompt.answers, "cancel", _ ("Cancel"), 0);
      wg_actions_add (scene->prompt.answers, "confirm", label,
                      g_str_equal (self->unconfirmed_move, "pass") ? WG_ACTION_SUGGESTED
                                                                   : WG_ACTION_DESTRUCTIVE);
    }

  g_clear_pointer (&self->scene, wg_scene_unref);
  self->scene = scene;
}

void
wg_screen_publish (WgScreen *self, const GArray *cues)
{
  g_autoptr (WgScreen) alive = g_object_ref (self);

  for (guint i = 0; i < cues->len; i++)
    {
      const WgCue *cue = &g_array_index (cues, WgCue, i);

      wg_transcript_add (&self->transcript, cue, self->seat, self->scene);
      if (cue->is_remark && cue->kind != WG_CUE_DEFINED)
        {
          g_free (self->remark.sentence);
          self->remark = (WgCue){ cue->kind, .sentence = g_strdup (cue->sentence) };
        }
    }

  build_scene (self);
  g_signal_emit (alive, signals[SCENE_CHANGED], 0);
  for (guint i = 0; i < cues->len; i++)
    g_signal_emit (alive, signals[CUE], 0, &g_array_index (cues, WgCue, i));
}

void
wg_screen_catch_up (WgScreen *self, GArray *cues)
{
  WgView *before = self->view;
  int seat_before = self->seat;
  guint revision = wg_match_get_revision (self->match);

  self->status = wg_match_get_status (self->match);
  self->seat =
      wg_seating_choose_seat (&self->seating, wg_match_get_setup (self->match), &self->status);
  self->voice.listener =
      wg_seating_get_lone_seat (&self->seating, wg_match_get_setup (self->match));
  self->n_recalled = 0;
  /* Somebody else's move does not take away what is being read. */
  if (self->seat != seat_before || wg_match_is_paused (self->match))
    g_clear_pointer (&self->definitions, g_ptr_array_unref);
  self->view = wg_match_new_view (self->match, self->seat);
  self->game->presenter->follow (wg_screen_get_draft (self), self->view);
  g_clear_pointer (&self->unconfirmed_move, g_free);
  g_clear_pointer (&self->possible_appeal, wg_appeal_free);
  g_clear_pointer (&self->remark.sentence, g_free);

  if (before != NULL)
    {
      WgInput keep_cursor = { WG_INPUT_CURSOR, { WG_ZONE_BOARD, self->scene->cursor } };

      self->game->presenter->input (wg_screen_get_draft (self), &keep_cursor,
                                    &(WgReply){ .cues = cues });
      if (revision != self->revision)
        self->game->presenter->add_cues (before, self->view, &self->voice, cues);
      self->game->rules->view_free (before);
    }
  self->revision = revision;
}

static void
waiting_input_free (gpointer data)
{
  WgInput *input = data;

  g_free ((char *) input->text);
  g_free (input);
}

void
wg_screen_say_rack (WgScreen *self, GString *text)
{
  WgQuestion question = { WG_QUESTION_RACK, .scene = self->scene, .voice = &self->voice };

  if (self->game->has_private_racks && self->status.phase == WG_PHASE_PLAYING
      && self->seat != WG_NO_SEAT
      && self->seat == wg_setup_get_solo_seat (wg_match_get_setup (self->match)))
    self->game->presenter->answer (wg_screen_get_draft (self), &question, text);
}

static void
read_draw (WgScreen *self, GArray *cues)
{
  g_autoptr (GString) rack = g_string_new (NULL);

  wg_screen_say_rack (self, rack);
  if (rack->len > 0)
    wg_cue_array_add (cues, WG_CUE_TOLD, rack->str);
}

static void
on_match_changed (WgScreen *self)
{
  g_autoptr (GArray) cues = wg_cue_array_new ();

  if (self->owes_allowance)
    {
      g_autofree char *sentence = wg_appeal_tell_allowed ((const char *const *) self->allowed);

      wg_cue_array_add (cues, WG_CUE_TOLD, sentence)->is_remark = TRUE;
      self->owes_allowance = FALSE;
    }
  wg_screen_catch_up (self, cues);
  if (self->has_moved)
    read_draw (self, cues);
  self->has_moved = FALSE;
  wg_screen_publish (self, cues);
  while (!g_queue_is_empty (&self->waiting) && !wg_match_is_saving (self->match))
    {
      WgInput *input = g_queue_pop_head (&self->waiting);

      wg_screen_input (self, input);
      waiting_input_free (input);
    }
}

static void
on_match_shown (WgScreen *self, const char *move)
{
  g_auto (WgReply) reply = { .cues = wg_cue_array_new () };

  if (self->is_mirroring)
    return;
  self->game->presenter->input (wg_screen_get_draft (self),
                                &(WgInput){ WG_INPUT_SHOW, .text = move }, &reply);
  wg_screen_publish (self, reply.cues);
}

static void
on_match_hinted (WgScreen *self, gboolean was_given)
{
  g_auto (WgReply) reply = { .cues = wg_cue_array_new () };

  if (!was_given && !self->scene->is_watching)
    wg_reply_refuse (&reply, _ ("There is no word to hint at."));
  wg_screen_publish (self, reply.cues);
}

static void
on_match_appealed (WgScreen *self, const char *sentence)
{
  g_autoptr (GArray) cues = wg_cue_array_new ();
  const WgAppeal *appeal = wg_match_get_appeal (self->match);

  self->has_moved &= appeal != NULL;
  g_clear_pointer (&self->unconfirmed_move, g_free);
  /* Those who must answer are about to look at this screen. */
  if (appeal != NULL && (appeal->undecided & wg_screen_get_seats (self))
      && self->seating.uncovered_turn == self->status.turn_number)
    {
      self->seating.uncovered_turn = 0;
      wg_screen_catch_up (self, cues);
    }
  wg_cue_array_add (cues, WG_CUE_TOLD, sentence)->is_remark = TRUE;
  wg_screen_publish (self, cues);
}

static void
on_match_allowed (WgScreen *self, GStrv words)
{
  g_strfreev (self->allowed);
  self->allowed = g_strdupv (words);
  self->owes_allowance = TRUE;
}

static void
refresh (WgScreen *self)
{
  g_autoptr (GArray) cues = wg_cue_array_new ();

  wg_screen_publish (self, cues);
}

static void
on_fuse_ticked (WgScreen *self, int seconds)
{
  gboolean is_spoken = self->seat == self->status.turn
                       && (seconds == FUSE_WARNING_SECONDS || seconds == 2 * FUSE_WARNING_SECONDS);
  g_autofree char *sentence =
      is_spoken
          ? g_strdup_printf (ngettext ("%d second left.", "%d seconds left.", seconds), seconds)
          : NULL;
  WgCue cue = { seconds <= FUSE_WARNING_SECONDS ? WG_CUE_FUSE_TICK : WG_CUE_TOLD, .amount = seconds,
                .sentence = sentence };

  if (is_spoken || seconds <= FUSE_WARNING_SECONDS)
    g_signal_emit (self, signals[CUE], 0, &cue);
}

void
wg_screen_forget_definitions (WgScreen *self)
{
  g_clear_pointer (&self->definitions, g_ptr_array_unref);
  if (!wg_match_is_saving (self->match))
    refresh (self);
}

void
wg_screen_set_host (WgScreen *self, gboolean is_host)
{
  self->seating.is_host = is_host;
  if (!is_host && g_strcmp0 (self->unconfirmed_move, "end") == 0)
    g_clear_pointer (&self->unconfirmed_move, g_free);
  if (!wg_match_is_saving (self->match))
    refresh (self);
}

void
wg_screen_set_overlooked (WgScreen *self, gboolean is_overlooked)
{
  g_autoptr (GArray) cues = wg_cue_array_new ();

  if (is_overlooked == self->seating.is_overlooked)
    return;
  self->seating.is_overlooked = is_overlooked;
  if (is_overlooked)
    self->seating.uncovered_turn = 0;
  if (wg_match_is_saving (self->match))
    return;
  wg_screen_catch_up (self, cues);
  wg_screen_publish (self, cues);
}

void
wg_screen_set_voice (WgScreen *self, gboolean is_brief, gboolean spells)
{
  gboolean relabels = spells != self->voice.spells;

  self->voice.is_brief = is_brief;
  self->voice.spells = spells;
  if (relabels)
    refresh (self);
}

const WgVoice *
wg_screen_get_voice (WgScreen *self)
{
  return &self->voice;
}

guint
wg_screen_get_revision (WgScreen *self)
{
  return self->revision;
}

WgMatch *
wg_screen_get_match (WgScreen *self)
{
  return self->match;
}

char *
wg_screen_format_position (WgScreen *self)
{
  return self->game->notation->format_position (self->view);
}

WgScene *
wg_screen_get_scene (WgScreen *self)
{
  return self->scene;
}

static void
wg_screen_finalize (GObject *object)
{
  WgScreen *self = WG_SCREEN (object);

  for (gsize i = 0; i < G_N_ELEMENTS (self->drafts); i++)
    self->game->presenter->draft_free (self->drafts[i]);
  self->game->rules->view_free (self->view);
  g_queue_clear_full (&self->waiting, waiting_input_free);
  wg_scene_unref (self->scene);
  g_clear_pointer (&self->definitions, g_ptr_array_unref);
  g_free (self->unconfirmed_move);
  g_clear_pointer (&self->possible_appeal, wg_appeal_free);
  g_strfreev (self->allowed);
  g_free (self->remark.sentence);
  wg_transcript_clear (&self->transcript);
  g_free (self->seating.device);
  g_clear_object (&self->purse);
  g_object_unref (self->match);
  G_OBJECT_CLASS (wg_screen_parent_class)->finalize (object);
}

static void
wg_screen_class_init (WgScreenClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_screen_finalize;

  signals[SCENE_CHANGED] = g_signal_new ("scene-changed", WG_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CUE] = g_signal_new ("cue", WG_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
wg_screen_init (WgScreen *self)
{
}

static WgScreen *
new_screen (WgMatch *match, WgPurse *purse, const char *device, gboolean is_host)
{
  WgScreen *self = g_object_new (WG_TYPE_SCREEN, NULL);

  self->match = g_object_ref (match);
  self->seating = (WgSeating){ g_strdup (device), is_host };
  self->game = wg_match_get_setup (match)->game;
  for (gsize i = 0; i < G_N_ELEMENTS (self->drafts); i++)
    self->drafts[i] = self->game->presenter->draft_new (wg_match_get_words (match));

  g_signal_connect_object (match, "changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "shown", G_CALLBACK (on_match_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "away-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "appealed", G_CALLBACK (on_match_appealed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "allowed", G_CALLBACK (on_match_allowed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "hinted", G_CALLBACK (on_match_hinted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wg_match_get_fuse (match), "ticked", G_CALLBACK (on_fuse_ticked), self,
                           G_CONNECT_SWAPPED);
  if (g_set_object (&self->purse, purse))
    g_signal_connect_object (purse, "notify", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  wg_screen_catch_up (self, NULL);
  build_scene (self);
  return self;
}

WgScreen *
wg_screen_new (WgMatch *match, WgPurse *purse)
{
  return new_screen (match, purse, NULL, TRUE);
}

WgScreen *
wg_screen_new_for_device (WgMatch *match, const char *device, gboolean is_host)
{
  g_return_val_if_fail (device != NULL, NULL);

  return new_screen (match, NULL, device, is_host);
}
