/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-review-page.h"

#include "wg-application.h"
#include "wg-board-view.h"
#include "wg-compat.h"
#include "wg-cue-sounds.h"
#include "wg-definition-card.h"
#include "wg-lead-chart.h"
#include "wg-lesson-view.h"
#include "wg-lookup.h"
#include "wg-main-menu.h"
#include "wg-scoreboard.h"
#include "wg-table-view.h"
#include "wg-typing.h"
#include "wg-widget-util.h"
#include "wg-window.h"

#include <glib/gi18n.h>

struct _WgReviewPage
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *zoom;
  WgMainMenu *menu;
  GMenu *review_menu;
  GtkProgressBar *progress;
  WgBoardView *board;
  WgScoreboard *players;
  WgLessonView *lesson;
  WgDefinitionCard *definition;
  WgLeadChart *chart;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *summary;
  GtkWidget *previous_miss;
  GtkWidget *next_miss;

  WgReview *review;
  guint greeter;
  gboolean has_greeted;
};

G_DEFINE_FINAL_TYPE (WgReviewPage, wg_review_page, ADW_TYPE_BIN)

static void
say (WgReviewPage *self, const char *text)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    wg_compat_announce (GTK_WIDGET (self), text);
}

static void
tell_step (WgReviewPage *self)
{
  g_autofree char *text = wg_review_tell_step (self->review);

  say (self, text);
}

/* Spoken, and shown for a moment. */
static void
notify (WgReviewPage *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, 2);
  wg_window_add_toast (WG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), toast);
}

static void
bump (WgReviewPage *self)
{
  wg_cue_sounds_play (wg_application_get_default_speaker (), &(WgCue){ WG_CUE_BUMPED });
}

/* A button that is greyed out would drop the focus. */
static void
offer (WgReviewPage *self, GtkWidget *button, gboolean is_offered)
{
  if (!is_offered && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (GTK_WIDGET (self->lesson));
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), is_offered);
}

static void
show_judgements (WgReviewPage *self)
{
  g_autoptr (GArray) misses = g_array_new (FALSE, FALSE, sizeof (int));
  double progress = wg_review_get_progress (self->review);
  int step = wg_review_get_step (self->review);

  for (int turn = 0; turn < wg_review_count_turns (self->review); turn++)
    if (wg_review_is_miss (self->review, turn))
      g_array_append_val (misses, turn);
  wg_lead_chart_set_steps (self->chart, step, misses);
  wg_lesson_view_set_is_miss (self->lesson, wg_review_is_miss (self->review, step));
  offer (self, self->previous_miss, wg_review_find_miss (self->review, FALSE) != WG_NO_STEP);
  offer (self, self->next_miss, wg_review_find_miss (self->review, TRUE) != WG_NO_STEP);
  gtk_progress_bar_set_fraction (self->progress, progress);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), progress < 1);
}

static void
show_lesson (WgReviewPage *self)
{
  const WgLesson *lesson = wg_review_get_lesson (self->review);
  WgScene *scene = lesson->scene;

  adw_window_title_set_title (self->title, scene->headline);
  adw_window_title_set_subtitle (self->title, scene->status);
  wg_board_view_set_scene (self->board, scene);
  wg_scoreboard_set_scene (self->players, scene, WG_NO_SEAT);
  wg_widget_set_css_class (GTK_WIDGET (self->players), "at-end", scene->is_finished);
  wg_lesson_view_set_lesson (self->lesson, lesson);
  wg_lead_chart_set_scene (self->chart, scene);
  offer (self, self->previous, wg_review_get_step (self->review) > 0);
  offer (self, self->next, !scene->is_finished);
  offer (self, self->summary, !scene->is_finished);
  show_judgements (self);
}

/* Whoever has heard that the moves are being looked for is told when they are found. */
static void
on_judged (WgReviewPage *self, int turn)
{
  int step = wg_review_get_step (self->review);
  gboolean completes_summary =
      step == wg_review_count_turns (self->review) && wg_review_get_progress (self->review) >= 1;

  show_judgements (self);
  if (self->has_greeted && (turn == step || completes_summary))
    tell_step (self);
}

static void
hide_definitions (WgReviewPage *self)
{
  wg_definition_card_show (self->definition, NULL, NULL);
}

/* Takes @definitions. Returns FALSE if it is NULL. */
static gboolean
show_definitions (WgReviewPage *self, GPtrArray *definitions)
{
  GSettings *settings = wg_application_get_default_settings ();
  WgVoice voice = { .is_brief = g_settings_get_boolean (settings, "brief-messages") };
  g_autofree char *text = NULL;

  wg_definition_card_show (self->definition, definitions,
                           wg_review_get_lesson (self->review)->scene);
  if (definitions == NULL)
    return FALSE;
  text = wg_lookup_tell (definitions, &voice);
  say (self, text);
  g_ptr_array_unref (definitions);
  return TRUE;
}

/* The word at the cursor while the board has the focus, or else the move on show, or the last. */
static void
on_define (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgReviewPage *self = WG_REVIEW_PAGE (widget);
  const WgLesson *lesson = wg_review_get_lesson (self->review);
  const WgLessonMove *move = lesson->n_moves > 0 ? &lesson->moves[lesson->shown] : NULL;
  const char *word =
      move != NULL && move->aside != NULL ? move->name : wg_scene_get_last_word (lesson->scene);
  gboolean is_on_board = gtk_widget_get_focus_child (GTK_WIDGET (self->board)) != NULL;

  if (!(is_on_board
        && show_definitions (self, wg_lookup_cell (lesson->scene, lesson->scene->cursor)))
      && !show_definitions (self, wg_lookup_word (lesson->scene, word)))
    notify (self, _ ("There is no word here to define."));
}

static void
go_to (WgReviewPage *self, int step)
{
  /* A player's card or a tile of the rack may not be there to hold the focus on another step. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->players)) != NULL
      || gtk_widget_get_focus_child (GTK_WIDGET (self->lesson)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->lesson));
  hide_definitions (self);
  if (!wg_review_go_to (self->review, step))
    bump (self);
  self->has_greeted = TRUE;
  tell_step (self);
}

static void
go_to_miss (WgReviewPage *self, gboolean is_forward)
{
  int step = wg_review_find_miss (self->review, is_forward);

  if (step != WG_NO_STEP)
    go_to (self, step);
  else if (wg_review_get_progress (self->review) < 1)
    notify (self, _ ("Looking for the best moves…"));
  else
    notify (self, is_forward ? _ ("No later miss is marked.") : _ ("No earlier miss is marked."));
}

static void
show_move (WgReviewPage *self, int index)
{
  const WgLesson *lesson = wg_review_get_lesson (self->review);

  hide_definitions (self);
  if (!wg_review_show_move (self->review, index))
    bump (self);
  if (lesson->n_moves == 0)
    return;
  wg_lesson_view_reveal_move (self->lesson, lesson->shown);
  say (self, lesson->moves[lesson->shown].sentence);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgReviewPage *self = WG_REVIEW_PAGE (widget);

  if (g_str_has_suffix (action, "-miss"))
    go_to_miss (self, g_str_equal (action, "review.next-miss"));
  else if (g_str_equal (action, "review.summary"))
    go_to (self, wg_review_count_turns (self->review));
  else
    go_to (self,
           wg_review_get_step (self->review) + (g_str_equal (action, "review.next") ? 1 : -1));
}

/* On the board and the rack these keys go from tile to tile instead. */
static gboolean
follow_arrow (WgReviewPage *self, guint keyval)
{
  int step = wg_review_get_step (self->review), shown = wg_review_get_lesson (self->review)->shown;
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    go_to (self, step + ((keyval == GDK_KEY_Right) != is_rtl ? 1 : -1));
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    go_to (self, keyval == GDK_KEY_Home ? 0 : wg_review_count_turns (self->review));
  else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    show_move (self, shown + (keyval == GDK_KEY_Down ? 1 : -1));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
is_letter (GtkEventController *keys, guint keyval)
{
  return wg_key_is (keys, keyval, 0) || wg_key_is (keys, keyval, GDK_SHIFT_MASK);
}

/* The move that a digit key names, or -1. */
static int
find_numbered_move (GtkEventController *keys)
{
  int index = WG_MAX_LESSON_MOVES - 1;

  while (index >= 0 && !wg_key_is (keys, GDK_KEY_1 + index, 0))
    index--;
  return index;
}

static gboolean
on_key_pressed (WgReviewPage *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  int move = find_numbered_move (keys);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || focus == NULL
      || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return GDK_EVENT_PROPAGATE;
  if (is_letter (keys, GDK_KEY_n) || is_letter (keys, GDK_KEY_p))
    go_to (self, wg_review_get_step (self->review) + (is_letter (keys, GDK_KEY_n) ? 1 : -1));
  else if (is_letter (keys, GDK_KEY_m))
    go_to_miss (self, !(state & GDK_SHIFT_MASK));
  else if (move >= 0)
    show_move (self, move);
  else
    return !WG_IS_TILE_VIEW (focus) && follow_arrow (self, wg_key_from_keypad (keyval));
  return GDK_EVENT_STOP;
}

static void
on_board_input (WgReviewPage *self, const WgInput *input)
{
  if (input->place.zone != WG_ZONE_BOARD)
    return;
  wg_review_set_cursor (self->review, input->place.index);
  show_definitions (
      self, input->kind == WG_INPUT_CURSOR
                ? NULL
                : wg_lookup_cell (wg_review_get_lesson (self->review)->scene, input->place.index));
}

static void
on_ask (GtkWidget *widget, const char *action, GVariant *question)
{
  GSettings *settings = wg_application_get_default_settings ();
  WgVoice voice = { .spells = g_settings_get_boolean (settings, "spelling-alphabet"),
                    .listener = WG_NO_SEAT };
  WgReviewPage *self = WG_REVIEW_PAGE (widget);

  wg_review_ask (self->review, g_variant_get_string (question, NULL), &voice);
  say (self, wg_review_get_lesson (self->review)->answer);
}

static void
on_escape (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (gtk_widget_get_visible (GTK_WIDGET (WG_REVIEW_PAGE (widget)->definition)))
    hide_definitions (WG_REVIEW_PAGE (widget));
  else
    gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
on_repeat (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tell_step (WG_REVIEW_PAGE (widget));
}

static void
on_copy_position (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgReviewPage *self = WG_REVIEW_PAGE (widget);
  g_autofree char *position = wg_review_format_position (self->review);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), position);
  notify (self, _ ("Position copied"));
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.export-game", NULL);
}

static void
on_zoom (GtkWidget *widget, const char *action, GVariant *is_zoomed)
{
  g_object_set (WG_REVIEW_PAGE (widget)->board, "zoomed", g_variant_get_boolean (is_zoomed), NULL);
}

static gboolean
greet (gpointer user_data)
{
  WgReviewPage *self = user_data;
  g_autofree char *step = wg_review_tell_step (self->review);
  g_autofree char *text = g_strdup_printf (
      "%s. %s %s", wg_review_get_lesson (self->review)->scene->status,
      _ ("Left and Right change the turn, Up and Down the move, and M finds a miss."), step);

  self->greeter = 0;
  if (self->has_greeted)
    return G_SOURCE_REMOVE;
  self->has_greeted = TRUE;
  wg_compat_repeat_focus (GTK_WIDGET (self));
  say (self, text);
  return G_SOURCE_REMOVE;
}

GtkWidget *
wg_review_page_new (WgReview *review, gboolean is_of_open_game)
{
  WgReviewPage *self = g_object_new (WG_TYPE_REVIEW_PAGE, NULL);

  self->review = g_object_ref (review);
  self->greeter = g_timeout_add (WG_COMPAT_FOCUS_DELAY, greet, self);
  g_signal_connect_object (review, "changed", G_CALLBACK (show_lesson), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.export", is_of_open_game);
  wg_main_menu_prepend_section (self->menu, G_MENU_MODEL (self->review_menu));
  wg_review_start (review);
  show_lesson (self);
  return GTK_WIDGET (self);
}

static gboolean
wg_review_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (WG_REVIEW_PAGE (widget)->lesson));
}

static void
wg_review_page_dispose (GObject *object)
{
  WgReviewPage *self = WG_REVIEW_PAGE (object);

  g_clear_handle_id (&self->greeter, g_source_remove);
  if (self->review != NULL)
    wg_review_stop (self->review);
  g_clear_object (&self->review);
  G_OBJECT_CLASS (wg_review_page_parent_class)->dispose (object);
}

static void
wg_review_page_class_init (WgReviewPageClass *klass)
{
  static const char *const steps[] = { "review.previous", "review.next", "review.summary",
                                       "review.previous-miss", "review.next-miss" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType parts[] = { WG_TYPE_BOARD_VIEW,     WG_TYPE_LEAD_CHART, WG_TYPE_LESSON_VIEW,
                          WG_TYPE_MAIN_MENU,      WG_TYPE_SCOREBOARD, WG_TYPE_TABLE_VIEW,
                          WG_TYPE_DEFINITION_CARD };

  G_OBJECT_CLASS (klass)->dispose = wg_review_page_dispose;
  widget_class->focus = wg_bin_focus_child;
  widget_class->grab_focus = wg_review_page_grab_focus;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/review/review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, title);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, zoom);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, menu);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, review_menu);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, players);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, lesson);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, chart);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, definition);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, previous);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, next);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, previous_miss);
  gtk_widget_class_bind_template_child (widget_class, WgReviewPage, next_miss);
  gtk_widget_class_bind_template_callback (widget_class, bump);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
  gtk_widget_class_bind_template_callback (widget_class, hide_definitions);
  gtk_widget_class_bind_template_callback (widget_class, show_move);
  gtk_widget_class_bind_template_callback (widget_class, on_board_input);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_set_css_name (widget_class, "review");

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_widget_class_install_action (widget_class, steps[i], NULL, on_step);
  gtk_widget_class_install_action (widget_class, "review.ask", "s", on_ask);
  gtk_widget_class_install_action (widget_class, "review.define", NULL, on_define);
  gtk_widget_class_install_action (widget_class, "review.escape", NULL, on_escape);
  gtk_widget_class_install_action (widget_class, "review.repeat", NULL, on_repeat);
  gtk_widget_class_install_action (widget_class, "review.copy-position", NULL, on_copy_position);
  gtk_widget_class_install_action (widget_class, "review.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "review.zoom", "b", on_zoom);
}

static void
wg_review_page_init (WgReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->board, "zoomable", self->zoom, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->board, "zoomed", self->zoom, "active", G_BINDING_BIDIRECTIONAL);
}
