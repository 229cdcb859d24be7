/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-statistics-page.h"

#include "wg-application.h"
#include "wg-columns-layout.h"
#include "wg-disk.h"
#include "wg-export.h"
#include "wg-figures-view.h"
#include "wg-rows.h"
#include "wg-spreadsheet.h"
#include "wg-widget-util.h"
#include "wg-worker.h"

#include <glib/gi18n.h>

struct _WgStatisticsPage
{
  WgPage parent_instance;

  GtkLabel *problem;
  AdwStatusPage *empty;
  GtkWidget *play_button;
  GtkWidget *filled;
  AdwComboRow *player_row;
  AdwAvatar *avatar;
  GtkBox *game_buttons;
  WgFiguresView *figures;
  GtkLabel *unplayed;
  AdwActionRow *export_row;
  AdwActionRow *clear_row;
  AdwActionRow *clear_all_row;

  GCancellable *cancellable;
  WgStatistics *statistics;
  const WgCareer *career; /* NULL while there is nobody to show */
  const WgGame *game;
  char *doomed; /* the key of the career that the user is asked about; NULL for all */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (WgStatisticsPage, wg_statistics_page, WG_TYPE_PAGE)

/* NULL once the page has been left. */
static WgWindow *
get_window (WgStatisticsPage *self)
{
  return WG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
show_career (WgStatisticsPage *self)
{
  gboolean has_played = wg_figures_view_show (self->figures, self->career, self->game) > 0;
  /* Translators: %s is Clash or Crossword. */
  g_autofree char *unplayed =
      g_strdup_printf (_ ("No finished games of %s yet"), _ (self->game->name));
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->game_buttons));

  self->is_updating = TRUE;
  for (int i = 0; button != NULL; button = gtk_widget_get_next_sibling (button), i++)
    if (wg_deal_get_game (i) == self->game)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
  self->is_updating = FALSE;
  adw_avatar_set_text (self->avatar, self->career->name);
  adw_avatar_set_show_initials (self->avatar, *self->career->key != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->figures), has_played);
  wg_label_show_text (self->unplayed, has_played ? NULL : unplayed);
}

/* Stays with the game on show, if they have played it. */
static void
choose_career (WgStatisticsPage *self, guint index)
{
  const WgCareer *career = self->statistics->careers->pdata[index];
  const WgResult *const *results = (const WgResult *const *) career->results->pdata;
  guint i = 0;

  while (i + 1 < career->results->len && results[i]->game != self->game)
    i++;
  self->career = career;
  self->game = results[i]->game;
  show_career (self);
}

static void
on_player_chosen (WgStatisticsPage *self)
{
  guint index = adw_combo_row_get_selected (self->player_row);

  if (!self->is_updating && self->career != NULL && index < self->statistics->careers->len)
    choose_career (self, index);
}

static void
on_game_toggled (WgStatisticsPage *self, GtkToggleButton *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (button), -1);
  if (self->is_updating || self->career == NULL || !gtk_toggle_button_get_active (button))
    return;
  self->game = wg_deal_find_game (gtk_widget_get_name (GTK_WIDGET (button)), NULL);
  show_career (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->unplayed)))
    wg_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->unplayed));
}

/* Returns the place of the career that is on show, or else of the latest. */
static guint
list_players (WgStatisticsPage *self, const GPtrArray *careers)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; i < careers->len; i++)
    {
      const WgCareer *career = careers->pdata[i];

      gtk_string_list_append (names, career->name);
      if (self->career != NULL && g_str_equal (career->key, self->career->key))
        selected = i;
    }
  self->is_updating = TRUE;
  adw_combo_row_set_model (self->player_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->player_row, selected);
  self->is_updating = FALSE;
  return selected;
}

/* A screen reader lists a widget's actions whether or not their rows are on show. */
static void
offer_actions (WgStatisticsPage *self)
{
  static const char *const names[] = { "statistics.export", "statistics.ask-clear",
                                       "statistics.ask-clear-all" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), names[i], self->career != NULL);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer page)
{
  WgStatistics *statistics = wg_statistics_load_finish (result, NULL);
  WgStatisticsPage *self = page;
  g_autofree char *problem = NULL;
  gboolean is_first;
  GtkWidget *focus;
  guint selected;

  /* Cancelled, and then the page may be gone. */
  if (statistics == NULL)
    return;
  is_first = self->statistics == NULL;
  selected = list_players (self, statistics->careers);
  self->career = NULL;
  g_clear_pointer (&self->statistics, wg_statistics_unref);
  self->statistics = statistics;
  if (statistics->careers->len > 0)
    choose_career (self, selected);
  offer_actions (self);

  if (statistics->problem != NULL)
    /* Translators: %s says which file cannot be read, and why. */
    problem = g_strdup_printf (_ ("Some results are left out, and their file is kept as it is. %s"),
                               statistics->problem);
  wg_label_show_text (self->problem, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->empty), self->career == NULL);
  gtk_widget_set_visible (self->filled, self->career != NULL);
  focus = gtk_root_get_focus (GTK_ROOT (get_window (self)));
  if (is_first || focus == NULL || !gtk_widget_get_mapped (focus)
      || !gtk_widget_is_ancestor (focus, page))
    gtk_widget_grab_focus (page);
  if (is_first && problem != NULL)
    wg_compat_announce (page, problem);
}

static void
stop_loading (WgStatisticsPage *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
refresh (WgStatisticsPage *self)
{
  stop_loading (self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->cancellable = g_cancellable_new ();
  wg_statistics_load (self->cancellable, on_loaded, self);
}

static void
format_in_thread (GTask *task, gpointer page, gpointer statistics, GCancellable *cancellable)
{
  g_task_return_pointer (task, wg_spreadsheet_format (statistics, wg_spreadsheet_get_separator ()),
                         (GDestroyNotify) g_bytes_unref);
}

static void
on_formatted (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (GBytes) sheet = g_task_propagate_pointer (G_TASK (result), NULL);
  const WgFileRequest request = { _ ("Export Statistics"), _ ("CSV files"),
                                  (const char *const[]){ "csv", NULL }, "wordgrid-statistics.csv" };

  if (sheet != NULL)
    wg_export (get_window (page), &request, sheet, _ ("The Statistics Cannot Be Exported"));
}

static void
export_sheet (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgStatisticsPage *self = WG_STATISTICS_PAGE (widget);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_formatted, self);

  g_task_set_task_data (task, wg_statistics_ref (self->statistics),
                        (GDestroyNotify) wg_statistics_unref);
  wg_worker_run (task, format_in_thread);
}

static void
ask_to_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgStatisticsPage *self = WG_STATISTICS_PAGE (widget);
  gboolean is_all = g_str_equal (action, "statistics.ask-clear-all");
  /* Translators: %s is a player. */
  g_autofree char *heading =
      g_strdup_printf (_ ("Clear the Statistics of “%s”?"), self->career->name);

  g_free (self->doomed);
  self->doomed = is_all ? NULL : g_strdup (self->career->key);
  gtk_widget_action_set_enabled (widget, "statistics.clear", TRUE);
  wg_compat_confirm (
      widget, is_all ? _ ("Clear Everyone’s Statistics?") : heading,
      _ ("The results in both games are deleted for good. Saved games and the daily streak stay."),
      _ ("Clear"), "statistics.clear");
}

static void
on_cleared (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgStatisticsPage) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean is_cleared = wg_disk_write_finish (result, &error);

  if (get_window (self) == NULL)
    return;
  if (is_cleared)
    wg_window_report_success (get_window (self), _ ("Statistics cleared"));
  else
    wg_compat_alert (GTK_WINDOW (get_window (self)), _ ("The Statistics Cannot Be Cleared"),
                     error->message);
  refresh (self);
}

static void
clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_action_set_enabled (widget, action, FALSE);
  wg_statistics_clear (WG_STATISTICS_PAGE (widget)->doomed, on_cleared, g_object_ref (widget));
}

static void
wg_statistics_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (wg_statistics_page_parent_class)->map (widget);
  refresh (WG_STATISTICS_PAGE (widget));
}

static void
wg_statistics_page_unmap (GtkWidget *widget)
{
  stop_loading (WG_STATISTICS_PAGE (widget));
  GTK_WIDGET_CLASS (wg_statistics_page_parent_class)->unmap (widget);
}

static void
wg_statistics_page_finalize (GObject *object)
{
  g_clear_pointer (&WG_STATISTICS_PAGE (object)->statistics, wg_statistics_unref);
  g_free (WG_STATISTICS_PAGE (object)->doomed);
  G_OBJECT_CLASS (wg_statistics_page_parent_class)->finalize (object);
}

static void
wg_statistics_page_class_init (WgStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_statistics_page_finalize;
  widget_class->map = wg_statistics_page_map;
  widget_class->unmap = wg_statistics_page_unmap;
  gtk_widget_class_install_action (widget_class, "statistics.export", NULL, export_sheet);
  gtk_widget_class_install_action (widget_class, "statistics.ask-clear", NULL, ask_to_clear);
  gtk_widget_class_install_action (widget_class, "statistics.ask-clear-all", NULL, ask_to_clear);
  gtk_widget_class_install_action (widget_class, "statistics.clear", NULL, clear);

  g_type_ensure (WG_TYPE_COLUMNS_LAYOUT);
  g_type_ensure (WG_TYPE_FIGURES_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/statistics/statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, problem);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, filled);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, player_row);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, avatar);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, game_buttons);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, unplayed);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, export_row);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, clear_row);
  gtk_widget_class_bind_template_child (widget_class, WgStatisticsPage, clear_all_row);
  gtk_widget_class_bind_template_callback (widget_class, on_player_chosen);
}

static void
add_game_button (WgStatisticsPage *self, const WgGame *game)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "label",
                    _ (game->name), "name", game->id, "group",
                    gtk_widget_get_first_child (GTK_WIDGET (self->game_buttons)), NULL);

  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_game_toggled), self);
  gtk_box_append (self->game_buttons, button);
}

static void
wg_statistics_page_init (WgStatisticsPage *self)
{
  g_autofree char *nothing_yet = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; wg_deal_get_game (i) != NULL; i++)
    add_game_button (self, wg_deal_get_game (i));
  offer_actions (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "statistics.clear", FALSE);

  nothing_yet = g_strjoin (". ", adw_status_page_get_title (self->empty),
                           adw_status_page_get_description (self->empty), NULL);
  wg_row_set_speech (self->play_button, _ ("New Game"), nothing_yet);
  wg_row_make_spoken (ADW_ACTION_ROW (self->player_row));
  wg_row_make_spoken (self->export_row);
  wg_row_make_spoken (self->clear_row);
  wg_row_make_spoken (self->clear_all_row);
  /* Phones and bots play on while the page is open. */
  g_signal_connect_object (wg_application_get_default_open_game (), "recorded",
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}
