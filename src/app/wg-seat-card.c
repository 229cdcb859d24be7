/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-seat-card.h"

#include "wg-application.h"
#include "wg-rows.h"
#include "wg-text.h"

#include <glib/gi18n.h>

struct _WgSeatCard
{
  AdwBin parent_instance;

  GtkEntry *name_entry;
  GtkWidget *badge;
  GtkWidget *remove_button;
  AdwComboRow *player_row;

  const WgGame *game;
  GPtrArray *levels; /* of each choice of player; NULL for a person */
};

G_DEFINE_FINAL_TYPE (WgSeatCard, wg_seat_card, ADW_TYPE_BIN)

static guint remove_signal;

static const char *
get_level (WgSeatCard *self)
{
  guint index = adw_combo_row_get_selected (self->player_row);

  return index < self->levels->len ? self->levels->pdata[index] : NULL;
}

static void
on_player_changed (WgSeatCard *self)
{
  gtk_image_set_from_icon_name (GTK_IMAGE (self->badge), get_level (self) != NULL
                                                             ? "wg-computer-symbolic"
                                                             : "wg-person-symbolic");
}

static void
on_remove_clicked (WgSeatCard *self)
{
  g_signal_emit (self, remove_signal, 0);
}

static void
offer_players (WgSeatCard *self, const char *bot)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint selected = 0;

  gtk_string_list_append (labels, _ ("A person"));
  g_ptr_array_add (self->levels, NULL);
  for (const WgChoice *level = self->game->bot_levels; level != NULL && level->value != NULL;
       level++)
    if (level->label != NULL)
      {
        if (g_strcmp0 (level->value, bot) == 0)
          selected = self->levels->len;
        /* Translators: %s is a level, such as Easy. */
        gtk_string_list_take (labels,
                              g_strdup_printf (_ ("Computer: %s"), wg_choice_get_label (level)));
        g_ptr_array_add (self->levels, (gpointer) level->value);
      }
  adw_combo_row_set_model (self->player_row, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (self->player_row, selected);
  gtk_widget_set_visible (GTK_WIDGET (self->player_row), self->levels->len > 1);
}

void
wg_seat_card_set_title (WgSeatCard *self, const char *name, gboolean is_removable)
{
  /* Translators: %s is a seat, such as Red or Player 3. */
  g_autofree char *name_label = g_strdup_printf (_ ("Name of %s"), name);
  /* Translators: %s is a seat, such as Player 3. */
  g_autofree char *remove_label = g_strdup_printf (_ ("Remove %s"), name);
  /* Translators: %s is a seat, such as Red. "A person" or "Computer: Easy" follows. */
  g_autofree char *player_label = g_strdup_printf (_ ("%s is"), name);

  gtk_entry_set_placeholder_text (self->name_entry, name);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->player_row), player_label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->name_entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name_label, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->remove_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, remove_label, -1);
  gtk_widget_set_tooltip_text (self->remove_button, remove_label);
  gtk_widget_set_visible (self->remove_button, is_removable);
  gtk_widget_add_css_class (self->badge, "seat-badge");
}

void
wg_seat_card_set_place (WgSeatCard *self, int index, gboolean is_removable)
{
  g_autofree char *colour = g_strdup_printf ("seat-%d", index);

  wg_seat_card_set_title (self, _ (self->game->seat_names[index]), is_removable);
  /* Where the seats are yet to be shuffled, nobody has a colour. */
  gtk_widget_set_css_classes (
      self->badge,
      (const char *[]){ "seat-badge", self->game->shuffles_seats ? NULL : colour, NULL });
}

gboolean
wg_seat_card_add_to_setup (WgSeatCard *self, WgSetup *setup, GError **error)
{
  return wg_setup_add_seat (setup, gtk_editable_get_text (GTK_EDITABLE (self->name_entry)),
                            get_level (self), error);
}

static gboolean
wg_seat_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (WG_SEAT_CARD (widget)->name_entry));
}

/* The name's row cannot take the focus, and GtkListBox would keep handing it back to the entry. */
static gboolean
wg_seat_card_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *entry = GTK_WIDGET (WG_SEAT_CARD (widget)->name_entry);

  if (direction == GTK_DIR_TAB_BACKWARD && gtk_widget_get_focus_child (entry) != NULL)
    return FALSE;
  return GTK_WIDGET_CLASS (wg_seat_card_parent_class)->focus (widget, direction);
}

static void
wg_seat_card_finalize (GObject *object)
{
  g_ptr_array_unref (WG_SEAT_CARD (object)->levels);
  G_OBJECT_CLASS (wg_seat_card_parent_class)->finalize (object);
}

static void
wg_seat_card_class_init (WgSeatCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_seat_card_finalize;
  widget_class->focus = wg_seat_card_focus;
  widget_class->grab_focus = wg_seat_card_grab_focus;
  remove_signal = g_signal_new ("remove", WG_TYPE_SEAT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-seat-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WgSeatCard, name_entry);
  gtk_widget_class_bind_template_child (widget_class, WgSeatCard, badge);
  gtk_widget_class_bind_template_child (widget_class, WgSeatCard, remove_button);
  gtk_widget_class_bind_template_child (widget_class, WgSeatCard, player_row);
  gtk_widget_class_bind_template_callback (widget_class, on_player_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
wg_seat_card_init (WgSeatCard *self)
{
  self->levels = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->name_entry, WG_MAX_NAME_LENGTH);
  wg_row_make_spoken (ADW_ACTION_ROW (self->player_row));
}

GtkWidget *
wg_seat_card_new (const WgGame *game, const WgSeat *seat)
{
  WgSeatCard *self = g_object_new (WG_TYPE_SEAT_CARD, NULL);

  self->game = game;
  offer_players (self, seat->bot);
  if (seat->name != NULL)
    gtk_editable_set_text (GTK_EDITABLE (self->name_entry), seat->name);
  return GTK_WIDGET (self);
}
