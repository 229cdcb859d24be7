/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-play-header.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-main-menu.h"
#include "wg-move-log.h"
#include "wg-unseen-view.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgPlayHeader
{
  GtkBox parent_instance;

  AdwHeaderBar *bar;
  AdwWindowTitle *title;
  GtkLabel *second_line;
  GtkWidget *log_button;
  WgMoveLog *log;
  GtkWidget *unseen_toggle;
  GtkMenuButton *unseen_button;
  WgUnseenView *unseen;
  GtkWidget *pause;
  GtkWidget *zoom;
  WgMainMenu *menu;
  GMenuModel *game_menu;
  GtkWidget *warning;
  GtkLabel *warning_label;

  WgScreen *screen;
  guint minute_timer;
  gboolean pops_up_unseen; /* they have no room beside the board */
};

G_DEFINE_FINAL_TYPE (WgPlayHeader, wg_play_header, GTK_TYPE_BOX)

static gboolean on_minute (gpointer user_data);

/* Whole minutes, so that a game at rest wakes the processor only once in each. */
static void
update_title (WgPlayHeader *self)
{
  WgMatch *match = wg_screen_get_match (self->screen);
  const WgScene *scene = wg_screen_get_scene (self->screen);
  int elapsed = wg_match_get_elapsed (match);
  /* Translators: the time played so far, in minutes. */
  g_autofree char *time = g_strdup_printf (_ ("%d min"), elapsed / 60);
  g_autofree char *subtitle =
      scene->status != NULL ? g_strjoin (" · ", scene->status, time, NULL) : g_strdup (time);
  const char *title =
      scene->is_finished ? _ (wg_match_get_setup (match)->game->name) : scene->headline;
  gboolean is_cramped = gtk_widget_get_visible (GTK_WIDGET (self->second_line));

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, is_cramped ? "" : subtitle);
  gtk_label_set_text (self->second_line, subtitle);

  g_clear_handle_id (&self->minute_timer, g_source_remove);
  if (!scene->is_finished && !wg_match_is_paused (match))
    self->minute_timer = g_timeout_add_seconds (61 - elapsed % 60, on_minute, self);
}

static gboolean
on_minute (gpointer user_data)
{
  WgPlayHeader *self = user_data;

  self->minute_timer = 0;
  update_title (self);
  return G_SOURCE_REMOVE;
}

/* A cramped bar has room for their button only while it is in use. */
static void
update_unseen (WgPlayHeader *self, gboolean is_popped_up)
{
  const WgUnseen *unseen = &wg_screen_get_scene (self->screen)->unseen;
  gboolean is_cramped = gtk_widget_get_visible (GTK_WIDGET (self->second_line));
  gboolean has_button =
      unseen->title != NULL && self->pops_up_unseen && (is_popped_up || !is_cramped);

  gtk_widget_set_visible (self->unseen_toggle, unseen->title != NULL && !self->pops_up_unseen);
  gtk_widget_set_visible (GTK_WIDGET (self->unseen_button), has_button);
  if (has_button)
    wg_unseen_view_set_unseen (self->unseen, unseen);
}

static gboolean
return_focus (gpointer header)
{
  if (gtk_widget_get_mapped (header))
    gtk_widget_activate_action (header, "page.focus", NULL);
  return G_SOURCE_REMOVE;
}

static void
on_unseen_closed (WgPlayHeader *self)
{
  if (self->screen == NULL)
    return;
  /* Newer GTK drops the focus after this signal. */
  g_idle_add_full (G_PRIORITY_HIGH, return_focus, g_object_ref (self), g_object_unref);
  update_unseen (self, FALSE);
}

void
wg_play_header_pop_up_unseen (WgPlayHeader *self)
{
  update_unseen (self, TRUE);
  gtk_menu_button_popup (self->unseen_button);
}

static void
update (WgPlayHeader *self)
{
  const WgScene *scene = wg_screen_get_scene (self->screen);

  update_title (self);
  update_unseen (self, gtk_widget_get_mapped (GTK_WIDGET (self->unseen)));
  gtk_widget_set_visible (self->pause, wg_actions_find (scene->actions, "pause") != NULL);
  if (gtk_widget_get_visible (self->log_button))
    wg_move_log_set_scene (self->log, scene);
}

static void
update_warning (WgPlayHeader *self)
{
  const char *problem = wg_match_get_save_problem (wg_screen_get_match (self->screen));
  /* Translators: %s is the cause. */
  g_autofree char *text =
      problem != NULL ? g_strdup_printf (_ ("This game is not being saved. %s"), problem) : NULL;

  wg_label_show_text (self->warning_label, text);
  gtk_widget_set_visible (self->warning, text != NULL);
  if (text != NULL)
    wg_compat_announce (GTK_WIDGET (self), text);
}

void
wg_play_header_follow (WgPlayHeader *self, WgScreen *screen)
{
  WgMatch *match = wg_screen_get_match (screen);

  self->screen = g_object_ref (screen);
  g_signal_connect_object (screen, "scene-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "save-problem-changed", G_CALLBACK (update_warning), self,
                           G_CONNECT_SWAPPED);
  g_settings_bind (wg_application_get_default_settings (), "show-unseen", self->unseen_toggle,
                   "active", G_SETTINGS_BIND_DEFAULT);
  wg_move_log_set_rules (self->log, wg_setup_get_rule_card (wg_match_get_setup (match)));
  update (self);
  update_warning (self);
}

/* The desktop's own layout, less the buttons that would crowd out the title. */
static char *
dup_close_only_layout (GtkWidget *widget)
{
  g_autofree char *layout = NULL;
  GString *kept;

  g_object_get (gtk_widget_get_settings (widget), "gtk-decoration-layout", &layout, NULL);
  kept = g_string_new (layout);
  g_string_replace (kept, "minimize", "", 0);
  g_string_replace (kept, "maximize", "", 0);
  return g_string_free (kept, FALSE);
}

void
wg_play_header_adapt (WgPlayHeader *self,
                      gboolean offers_log,
                      gboolean fits_unseen,
                      gboolean is_cramped)
{
  g_autofree char *layout = is_cramped ? dup_close_only_layout (GTK_WIDGET (self)) : NULL;

  self->pops_up_unseen = !fits_unseen;
  adw_header_bar_set_decoration_layout (self->bar, layout);
  gtk_widget_set_visible (GTK_WIDGET (self->second_line), is_cramped);
  gtk_widget_set_visible (self->log_button, offers_log);
  if (self->screen != NULL)
    update (self);
}

void
wg_play_header_offer_zoom (WgPlayHeader *self, WgBoardView *board)
{
  g_object_bind_property (board, "zoomable", self->zoom, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (board, "zoomed", self->zoom, "active", G_BINDING_BIDIRECTIONAL);
}

static void
wg_play_header_dispose (GObject *object)
{
  WgPlayHeader *self = WG_PLAY_HEADER (object);

  g_clear_handle_id (&self->minute_timer, g_source_remove);
  g_clear_object (&self->screen);
  G_OBJECT_CLASS (wg_play_header_parent_class)->dispose (object);
}

static void
wg_play_header_class_init (WgPlayHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_play_header_dispose;

  g_type_ensure (WG_TYPE_MAIN_MENU);
  g_type_ensure (WG_TYPE_MOVE_LOG);
  g_type_ensure (WG_TYPE_UNSEEN_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("play-header.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, title);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, second_line);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, log_button);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, log);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, unseen_toggle);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, unseen_button);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, unseen);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, pause);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, zoom);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, menu);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, game_menu);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, warning);
  gtk_widget_class_bind_template_child (widget_class, WgPlayHeader, warning_label);
  gtk_widget_class_bind_template_callback (widget_class, on_unseen_closed);
}

static void
wg_play_header_init (WgPlayHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_main_menu_prepend_section (self->menu, self->game_menu);
}
