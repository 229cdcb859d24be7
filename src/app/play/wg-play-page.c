/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-play-page.h"

#include "wg-application.h"
#include "wg-board-view.h"
#include "wg-carrier.h"
#include "wg-compat.h"
#include "wg-conversation.h"
#include "wg-cue-sounds.h"
#include "wg-definition-card.h"
#include "wg-dock.h"
#include "wg-move-log.h"
#include "wg-play-actions.h"
#include "wg-play-focus.h"
#include "wg-play-header.h"
#include "wg-prompt-view.h"
#include "wg-result-view.h"
#include "wg-rule-card.h"
#include "wg-scoreboard.h"
#include "wg-table-view.h"
#include "wg-unseen-view.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgPlayPage
{
  AdwBin parent_instance;

  WgPlayHeader *header;
  WgTableView *table;
  WgBoardView *board;
  WgScoreboard *players;
  WgScoreboard *far_players;
  WgDock *dock;
  WgDock *far_dock;
  WgMoveLog *log;
  WgUnseenView *unseen;
  WgResultView *result;
  WgDefinitionCard *definition;
  WgCarrier *carrier;
  WgPromptView *prompt;
  WgReaderView *reader;
  GtkWidget *welcome;
  WgRuleCard *rules;

  WgScreen *screen;
  WgConversation *conversation;
  WgPlayFocus *focus;
  guint greeter;
  gboolean was_shown;
  gboolean is_first_game; /* and no person has moved in it */
  gboolean is_welcomed;   /* the rules over the board have been waved away */
};

G_DEFINE_FINAL_TYPE (WgPlayPage, wg_play_page, ADW_TYPE_BIN)

static gboolean
wg_play_page_grab_focus (GtkWidget *widget)
{
  return wg_play_focus_grab (WG_PLAY_PAGE (widget)->focus);
}

static void
show_unseen (WgPlayPage *self)
{
  const WgUnseen *unseen =
      self->screen != NULL ? &wg_screen_get_scene (self->screen)->unseen : NULL;
  gboolean is_offered = unseen != NULL && unseen->title != NULL
                        && !gtk_widget_has_css_class (GTK_WIDGET (self), "on-tv");
  gboolean is_shown =
      is_offered && wg_table_view_fits_unseen (self->table)
      && g_settings_get_boolean (wg_application_get_default_settings (), "show-unseen");

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.unseen", is_offered);
  gtk_widget_set_visible (GTK_WIDGET (self->unseen), is_shown);
  if (is_shown)
    wg_unseen_view_set_unseen (self->unseen, unseen);
}

static void
toggle_unseen (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WgPlayPage *self = WG_PLAY_PAGE (widget);
  gboolean is_shown = !gtk_widget_get_visible (GTK_WIDGET (self->unseen));

  if (!wg_table_view_fits_unseen (self->table))
    {
      wg_play_header_pop_up_unseen (self->header);
      return;
    }
  g_settings_set_boolean (wg_application_get_default_settings (), "show-unseen", is_shown);
  wg_compat_announce (widget, is_shown ? _ ("The unseen tiles are shown. Control U reads them.")
                                       : _ ("The unseen tiles are hidden."));
}

/* The rules stand in the empty log. Where that has no room, a first game shows them over the board.
 */
static void
show_welcome (WgPlayPage *self)
{
  gtk_widget_set_visible (self->welcome, self->is_first_game && !self->is_welcomed
                                             && !wg_table_view_get_shows_log (self->table));
}

static void
on_rearranged (WgPlayPage *self)
{
  gboolean shows_log = wg_table_view_get_shows_log (self->table);

  wg_play_header_adapt (self->header, !shows_log, wg_table_view_fits_unseen (self->table),
                        wg_table_view_is_cramped (self->table));
  show_welcome (self);
  show_unseen (self);
  if (self->conversation != NULL)
    wg_conversation_set_has_room (self->conversation, wg_table_view_fits_move_box (self->table));
}

static void
dismiss_welcome (WgPlayPage *self)
{
  self->is_welcomed = TRUE;
  show_welcome (self);
}

/* A computer that starts has moved before a newcomer has read the first rule. */
static void
follow_first_game (WgPlayPage *self, const WgScene *scene)
{
  const WgSetup *setup = wg_match_get_setup (wg_screen_get_match (self->screen));

  for (guint i = 0; self->is_first_game && i < scene->log->len; i++)
    {
      int seat = g_array_index (scene->log, WgLogEntry, i).seat;

      self->is_first_game = seat != WG_NO_SEAT && setup->seats[seat].bot != NULL;
    }
  self->is_first_game &= !scene->is_finished;
  wg_move_log_keep_rules (self->log, self->is_first_game);
  show_welcome (self);
}

static void
on_welcome_closed (WgPlayPage *self)
{
  dismiss_welcome (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_table (WgPlayPage *self, WgScene *scene)
{
  WgMatch *match = wg_screen_get_match (self->screen);
  gboolean is_playing = !scene->is_finished, is_facing = is_playing && scene->is_face_to_face;

  gtk_widget_set_visible (GTK_WIDGET (self->players), is_playing);
  gtk_widget_set_visible (GTK_WIDGET (self->dock), is_playing);
  gtk_widget_set_visible (GTK_WIDGET (self->log), is_playing && !is_facing);
  gtk_widget_set_visible (GTK_WIDGET (self->far_players), is_facing);
  gtk_widget_set_visible (GTK_WIDGET (self->far_dock), is_facing);
  gtk_widget_set_visible (GTK_WIDGET (self->result), !is_playing);
  wg_widget_set_css_class (GTK_WIDGET (self->table), "facing", is_facing);

  wg_board_view_set_scene (self->board, scene);
  show_unseen (self);
  wg_dock_set_scene (self->dock, scene, wg_match_get_fuse (match), !is_facing || scene->seat == 0);
  if (!is_playing)
    {
      wg_result_view_set_scene (self->result, scene, wg_purse_get_reward (match));
      return;
    }
  wg_scoreboard_set_scene (self->players, scene, is_facing ? 0 : WG_NO_SEAT);
  wg_move_log_set_scene (self->log, scene);
  if (is_facing)
    {
      wg_scoreboard_set_scene (self->far_players, scene, 1);
      wg_dock_set_scene (self->far_dock, scene, wg_match_get_fuse (match), scene->seat == 1);
    }
}

static void
on_scene_changed (WgPlayPage *self)
{
  WgScene *scene = wg_screen_get_scene (self->screen);

  wg_play_focus_begin_change (self->focus);
  follow_first_game (self, scene);
  show_table (self, scene);
  wg_definition_card_show (self->definition, scene->definitions, scene);
  wg_prompt_view_set_scene (self->prompt, scene);
  wg_play_focus_end_change (self->focus);
}

static void
on_cue (WgPlayPage *self, const WgCue *cue)
{
  wg_board_view_show_cue (self->board, cue);
  wg_cue_sounds_play (wg_application_get_default_speaker (), cue);
}

static void
on_input (WgPlayPage *self, const WgInput *input)
{
  dismiss_welcome (self);
  if (self->screen == NULL)
    return;
  if (input->kind == WG_INPUT_TEXT && g_str_equal (input->text, "/"))
    wg_conversation_begin_command (self->conversation, "/");
  else
    wg_screen_input (self->screen, input);
}

static void
on_definition_closed (WgPlayPage *self)
{
  wg_screen_forget_definitions (self->screen);
}

static void
on_bumped (WgPlayPage *self)
{
  wg_cue_sounds_play (wg_application_get_default_speaker (), &(WgCue){ WG_CUE_BUMPED });
}

static void
on_pointer_moved (WgPlayPage *self)
{
  wg_speaker_wake (wg_application_get_default_speaker ());
}

static gboolean
on_key_pressed (WgPlayPage *self, guint keyval)
{
  wg_speaker_wake (wg_application_get_default_speaker ());
  /* From the board and the rack, Escape reaches the screen by itself. */
  if (keyval == GDK_KEY_Escape && gtk_widget_get_focus_child (GTK_WIDGET (self->log)) != NULL)
    on_definition_closed (self);
  return GDK_EVENT_PROPAGATE;
}

static void
on_ready (WgPlayPage *self)
{
  on_input (self, &(WgInput){ WG_INPUT_ACTION, .text = "ready" });
}

static void
toggle_zoom (GtkWidget *widget, const char *name, GVariant *is_zoomed)
{
  g_object_set (WG_PLAY_PAGE (widget)->board, "zoomed", g_variant_get_boolean (is_zoomed), NULL);
}

static void
focus_page (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

static gboolean
greet (gpointer user_data)
{
  WgPlayPage *self = user_data;

  self->greeter = 0;
  /* Opening the sound device takes too long for a first tick, and for the first frame.
   * Behind Ready it can wait: the key or pointer that uncovers the rack wakes it in time. */
  if (!wg_screen_get_scene (self->screen)->is_covered)
    wg_speaker_wake (wg_application_get_default_speaker ());
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL)
    return G_SOURCE_REMOVE;
  wg_compat_repeat_focus (GTK_WIDGET (self));
  wg_conversation_greet (self->conversation, self->is_first_game && !self->is_welcomed);
  return G_SOURCE_REMOVE;
}

/* Returns whether this is the first time. */
static gboolean
note_rules_as_seen (const WgGame *game)
{
  GSettings *settings = wg_application_get_default_settings ();
  g_auto (GStrv) seen = g_settings_get_strv (settings, "seen-rules");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) more = NULL;

  if (g_strv_contains ((const char *const *) seen, game->id))
    return FALSE;
  g_strv_builder_addv (builder, (const char **) seen);
  g_strv_builder_add (builder, game->id);
  more = g_strv_builder_end (builder);
  g_settings_set_strv (settings, "seen-rules", (const char *const *) more);
  return TRUE;
}

void
wg_play_page_set_screen (WgPlayPage *self, WgScreen *screen)
{
  const WgSetup *setup = wg_match_get_setup (wg_screen_get_match (screen));

  g_return_if_fail (self->screen == NULL);

  self->screen = g_object_ref (screen);
  self->is_first_game =
      wg_screen_get_scene (screen)->log->len == 0 && note_rules_as_seen (setup->game);
  wg_move_log_set_rules (self->log, wg_setup_get_rule_card (setup));
  if (self->is_first_game)
    wg_rule_card_set_rules (self->rules, wg_setup_get_rule_card (setup));

  wg_play_actions_install (GTK_WIDGET (self), screen);
  wg_play_header_follow (self->header, screen);
  g_signal_connect_object (screen, "scene-changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (screen, "cue", G_CALLBACK (on_cue), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wg_application_get_default_settings (), "changed::show-unseen",
                           G_CALLBACK (show_unseen), self, G_CONNECT_SWAPPED);
  self->conversation = wg_conversation_new (
      screen, &(WgConversationParts){ GTK_WIDGET (self), GTK_WIDGET (self->board),
                                      wg_dock_get_move_box (self->dock), self->reader });
  wg_conversation_set_has_room (self->conversation, TRUE);
  on_scene_changed (self);
}

void
wg_play_page_set_onward (WgPlayPage *self, const char *label, const char *detailed_action)
{
  wg_result_view_set_onward (self->result, label, detailed_action);
  if (self->screen != NULL)
    on_scene_changed (self);
}

void
wg_play_page_set_remark (WgPlayPage *self, const char *remark)
{
  wg_result_view_set_remark (self->result, remark);
  if (self->screen != NULL)
    on_scene_changed (self);
}

void
wg_play_page_set_on_tv (WgPlayPage *self, gboolean is_on_tv)
{
  if (is_on_tv != gtk_widget_has_css_class (GTK_WIDGET (self), "on-tv"))
    wg_widget_close_popovers (GTK_WIDGET (self));
  wg_widget_set_css_class (GTK_WIDGET (self), "on-tv", is_on_tv);
  wg_board_view_set_bare (self->board, is_on_tv);
  wg_move_log_set_shows_meaning (self->log, is_on_tv,
                                 self->screen != NULL ? wg_screen_get_scene (self->screen) : NULL);
  show_unseen (self);
}

static void
wg_play_page_map (GtkWidget *widget)
{
  WgPlayPage *self = WG_PLAY_PAGE (widget);

  GTK_WIDGET_CLASS (wg_play_page_parent_class)->map (widget);
  if (self->screen != NULL && !self->was_shown)
    self->greeter = g_timeout_add (WG_COMPAT_FOCUS_DELAY, greet, self);
  self->was_shown = TRUE;
}

static void
wg_play_page_dispose (GObject *object)
{
  WgPlayPage *self = WG_PLAY_PAGE (object);

  g_clear_handle_id (&self->greeter, g_source_remove);
  if (self->conversation != NULL)
    g_object_run_dispose (G_OBJECT (self->conversation));
  g_clear_object (&self->conversation);
  g_clear_object (&self->screen);
  G_OBJECT_CLASS (wg_play_page_parent_class)->dispose (object);
  g_clear_object (&self->focus);
}

static void
wg_play_page_class_init (WgPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType parts[] = { WG_TYPE_BOARD_VIEW,     WG_TYPE_CARRIER,     WG_TYPE_DOCK,
                          WG_TYPE_MOVE_LOG,       WG_TYPE_PLAY_HEADER, WG_TYPE_PROMPT_VIEW,
                          WG_TYPE_RESULT_VIEW,    WG_TYPE_READER_VIEW, WG_TYPE_RULE_CARD,
                          WG_TYPE_SCOREBOARD,     WG_TYPE_TABLE_VIEW,  WG_TYPE_UNSEEN_VIEW,
                          WG_TYPE_DEFINITION_CARD };

  G_OBJECT_CLASS (klass)->dispose = wg_play_page_dispose;
  widget_class->focus = wg_bin_focus_child;
  widget_class->grab_focus = wg_play_page_grab_focus;
  widget_class->map = wg_play_page_map;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("play-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, header);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, table);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, players);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, far_players);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, dock);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, far_dock);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, log);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, unseen);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, result);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, carrier);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, definition);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, reader);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, welcome);
  gtk_widget_class_bind_template_child (widget_class, WgPlayPage, rules);
  gtk_widget_class_bind_template_callback (widget_class, on_input);
  gtk_widget_class_bind_template_callback (widget_class, on_bumped);
  gtk_widget_class_bind_template_callback (widget_class, on_definition_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_welcome_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_rearranged);
  gtk_widget_class_install_action (widget_class, "page.focus", NULL, focus_page);
  gtk_widget_class_install_action (widget_class, "page.unseen", NULL, toggle_unseen);
  gtk_widget_class_install_action (widget_class, "board.zoom", "b", toggle_zoom);
}

static void
wg_play_page_init (WgPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->focus = wg_play_focus_new (
      &(WgPlayFocusParts){ GTK_WIDGET (self), GTK_WIDGET (self->table), GTK_WIDGET (self->board),
                           self->dock, GTK_WIDGET (self->prompt), GTK_WIDGET (self->reader) });
  g_signal_connect_swapped (self->focus, "ready", G_CALLBACK (on_ready), self);
  wg_carrier_serve (self->carrier, GTK_WIDGET (self->table));
  wg_play_header_offer_zoom (self->header, self->board);
}
