/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-start-page.h"

#include "wg-application.h"
#include "wg-columns-layout.h"
#include "wg-continue-row.h"
#include "wg-daily-card.h"
#include "wg-game-card.h"
#include "wg-main-menu.h"
#include "wg-rows.h"
#include "wg-tournament-card.h"
#include "wg-widget-util.h"
#include "wg-window.h"

#include <glib/gi18n.h>

#define ROWS_AT_A_TIME 8

struct _WgStartPage
{
  AdwBin parent_instance;

  GtkWidget *purse_button;
  GtkLabel *coins;
  GtkLabel *purse_note;
  GtkBox *cards;
  GtkWidget *continue_group;
  GtkListBox *list;
  GtkWidget *more_button;

  guint max_rows;
  GCancellable *cancellable;
  AdwToast *toast;     /* weak */
  GPtrArray *put_away; /* the paths that its Undo brings back */
};

G_DEFINE_FINAL_TYPE (WgStartPage, wg_start_page, ADW_TYPE_BIN)

/* The row that has the focus, or would come in place of Show More; -1 if it is elsewhere. */
static int
find_focused_row (WgStartPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor (focus, WG_TYPE_CONTINUE_ROW) : NULL;

  if (focus == self->more_button)
    return (int) self->max_rows - ROWS_AT_A_TIME;
  return row != NULL ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) : -1;
}

static void put_away (WgStartPage *self, const char *path);

static void
show_entries (WgStartPage *self, const GPtrArray *entries)
{
  int n_rows = (int) MIN (entries->len, self->max_rows);
  int focused = find_focused_row (self);

  if (focused >= 0)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  wg_rows_clear (self->list);
  for (int i = 0; i < n_rows; i++)
    {
      GtkWidget *row = wg_continue_row_new (entries->pdata[i]);

      g_signal_connect_object (row, "put-away", G_CALLBACK (put_away), self, G_CONNECT_SWAPPED);
      gtk_list_box_append (self->list, row);
    }
  gtk_widget_set_visible (self->continue_group, n_rows > 0);
  gtk_widget_set_visible (self->more_button, entries->len > self->max_rows);

  if (focused >= 0)
    gtk_widget_grab_focus (n_rows > 0 ? GTK_WIDGET (gtk_list_box_get_row_at_index (
                               self->list, MIN (focused, n_rows - 1)))
                                      : GTK_WIDGET (self));
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (GPtrArray) entries = wg_library_list_finish (result, NULL);

  /* Cancelled, and then the page may be gone. */
  if (entries != NULL)
    show_entries (page, entries);
}

static void
stop_listing (WgStartPage *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
refresh (WgStartPage *self)
{
  stop_listing (self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->cancellable = g_cancellable_new ();
  wg_library_list (self->cancellable, on_listed, self);
}

static void
dismiss_toast (WgStartPage *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgStartPage *self = WG_START_PAGE (widget);
  g_autofree char *path = NULL;

  if (self->put_away->len == 0)
    return;
  path = g_ptr_array_steal_index (self->put_away, self->put_away->len - 1);
  wg_library_set_shelved (path, FALSE);
  refresh (self);
  dismiss_toast (self);
}

static void
on_undo_clicked (WgStartPage *self)
{
  /* It dismisses itself. */
  g_clear_weak_pointer (&self->toast);
  undo (GTK_WIDGET (self), NULL, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Its next save would bring it back, beside the older copy that was put away. */
static gboolean
refuse_unsaved (WgStartPage *self, const char *path)
{
  const char *problem =
      wg_open_game_get_save_problem_at (wg_application_get_default_open_game (), path);
  g_autofree char *title = NULL;

  if (problem == NULL)
    return FALSE;
  title = g_markup_printf_escaped (_ ("This game is not being saved. %s"), problem);
  wg_window_add_toast (WG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), adw_toast_new (title));
  return TRUE;
}

static void
put_away (WgStartPage *self, const char *path)
{
  if (refuse_unsaved (self, path))
    return;
  g_ptr_array_add (self->put_away, g_strdup (path));
  wg_library_set_shelved (path, TRUE);
  refresh (self);

  dismiss_toast (self);
  g_set_weak_pointer (&self->toast, adw_toast_new (_ ("Game put away")));
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (on_undo_clicked), self,
                           G_CONNECT_SWAPPED);
  wg_window_add_toast (WG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->toast);
}

static void
on_more_clicked (WgStartPage *self)
{
  self->max_rows += ROWS_AT_A_TIME;
  refresh (self);
}

static void
show_purse (WgStartPage *self)
{
  WgPurse *purse = wg_application_get_purse (wg_application_get_default ());
  int coins = wg_purse_get_coins (purse);
  int price = wg_purse_get_hint_price (purse);
  g_autofree char *figure = g_strdup_printf ("%d", coins);
  g_autofree char *label = g_strdup_printf (ngettext ("%d coin", "%d coins", coins), coins);
  g_autofree char *cost =
      price > 0 ? g_strdup_printf (
          ngettext ("A hint costs %d coin.", "A hint costs %d coins.", price), price)
                : g_strdup (_ ("Hints are free."));
  g_autofree char *note = g_strjoin (
      "\n", _ ("You earn coins by finishing games, and more by beating the computer."), cost, NULL);

  gtk_label_set_text (self->coins, figure);
  gtk_label_set_text (self->purse_note, note);
  gtk_widget_set_tooltip_text (self->purse_button, label);
  wg_widget_set_accessible_label (self->purse_button, label);
  /* The button inside is what takes the focus. */
  wg_row_set_speech (gtk_widget_get_first_child (self->purse_button), label, note);
}

static gboolean
wg_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      gtk_widget_get_first_child (GTK_WIDGET (WG_START_PAGE (widget)->cards)));
}

static void
wg_start_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (wg_start_page_parent_class)->map (widget);
  refresh (WG_START_PAGE (widget));
}

static void
wg_start_page_unmap (GtkWidget *widget)
{
  stop_listing (WG_START_PAGE (widget));
  dismiss_toast (WG_START_PAGE (widget));
  GTK_WIDGET_CLASS (wg_start_page_parent_class)->unmap (widget);
}

static void
wg_start_page_finalize (GObject *object)
{
  g_ptr_array_unref (WG_START_PAGE (object)->put_away);
  G_OBJECT_CLASS (wg_start_page_parent_class)->finalize (object);
}

static void
wg_start_page_class_init (WgStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_start_page_finalize;
  widget_class->focus = wg_bin_focus_child;
  widget_class->grab_focus = wg_start_page_grab_focus;
  widget_class->map = wg_start_page_map;
  widget_class->unmap = wg_start_page_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "start.undo", NULL, undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "start.undo",
                                       NULL);

  g_type_ensure (WG_TYPE_COLUMNS_LAYOUT);
  g_type_ensure (WG_TYPE_DAILY_CARD);
  g_type_ensure (WG_TYPE_MAIN_MENU);
  g_type_ensure (WG_TYPE_TOURNAMENT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgStartPage, purse_button);
  gtk_widget_class_bind_template_child (widget_class, WgStartPage, coins);
  gtk_widget_class_bind_template_child (widget_class, WgStartPage, purse_note);
  gtk_widget_class_bind_template_child (widget_class, WgStartPage, cards);
  gtk_widget_class_bind_template_child (widget_class, WgStartPage, continue_group);
  gtk_widget_class_bind_template_child (widget_class, WgStartPage, list);
  gtk_widget_class_bind_template_child (widget_class, WgStartPage, more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
}

static void
wg_start_page_init (WgStartPage *self)
{
  WgApplication *app = wg_application_get_default ();

  self->max_rows = ROWS_AT_A_TIME;
  self->put_away = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; wg_deal_get_game (i) != NULL; i++)
    gtk_box_append (self->cards, wg_game_card_new (wg_deal_get_game (i)));

  g_signal_connect_object (wg_application_get_purse (app), "notify", G_CALLBACK (show_purse), self,
                           G_CONNECT_SWAPPED);
  show_purse (self);
  /* A damaged game is set aside when it fails to open. */
  g_signal_connect_object (wg_application_get_open_game (app), "problem", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
}
