/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-seat-card.h"

#include "wg-application.h"
#include "wg-phrases.h"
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
  GArray *guests;
  GArray *players; /* WgSeat: the choices, whose strings are the game's and the guests' */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (WgSeatCard, wg_seat_card, ADW_TYPE_BIN)

static guint changed_signal, remove_signal;

static WgSeat
get_player (WgSeatCard *self)
{
  guint index = adw_combo_row_get_selected (self->player_row);

  return index < self->players->len ? g_array_index (self->players, WgSeat, index) : (WgSeat){ 0 };
}

static void
on_changed (WgSeatCard *self)
{
  if (!self->is_updating)
    g_signal_emit (self, changed_signal, 0);
}

/* A guest's name comes from their phone, and leaves with them. */
static void
on_player_changed (WgSeatCard *self)
{
  WgSeat player = get_player (self);
  const char *icon = player.bot != NULL ? "wg-computer-symbolic" : "wg-person-symbolic";
  const WgChoice *level = wg_choice_find (self->game->bot_levels, player.bot);
  gboolean was_guest = !gtk_editable_get_editable (GTK_EDITABLE (self->name_entry));

  if (self->is_updating)
    return;
  self->is_updating = TRUE;
  gtk_image_set_from_icon_name (GTK_IMAGE (self->badge),
                                player.device != NULL ? "phone-symbolic" : icon);
  g_object_set (self->name_entry, "editable", player.device == NULL, "has-frame",
                player.device == NULL, NULL);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->player_row),
                               level != NULL ? _ (level->description) : "");
  if (was_guest || player.device != NULL)
    gtk_editable_set_text (GTK_EDITABLE (self->name_entry), player.name != NULL ? player.name : "");
  self->is_updating = FALSE;
  on_changed (self);
}

static void
on_remove_clicked (WgSeatCard *self)
{
  g_signal_emit (self, remove_signal, 0);
}

static void
select_player (WgSeatCard *self, const WgSeat *wanted)
{
  guint selected = 0;

  for (guint i = 0; i < self->players->len; i++)
    {
      const WgSeat *player = &g_array_index (self->players, WgSeat, i);

      if (g_strcmp0 (player->bot, wanted->bot) == 0
          && g_strcmp0 (player->device, wanted->device) == 0
          && (player->device == NULL || g_strcmp0 (player->name, wanted->name) == 0))
        selected = i;
    }
  adw_combo_row_set_selected (self->player_row, selected);
  on_player_changed (self);
}

static void
list_players (WgSeatCard *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  g_array_set_size (self->players, 1);
  gtk_string_list_append (labels, _ ("A person"));
  for (guint i = 0; self->guests != NULL && i < self->guests->len; i++)
    {
      const WgSeat *guest = &g_array_index (self->guests, WgSeat, i);

      gtk_string_list_take (labels, g_strdup_printf (_ ("Phone: %s"), guest->name));
      g_array_append_vals (self->players, guest, 1);
    }
  for (const WgChoice *level = self->game->bot_levels; level != NULL && level->value != NULL;
       level++)
    if (level->label != NULL)
      {
        gtk_string_list_take (labels, wg_phrase_bot (level));
        g_array_append_vals (self->players, &(WgSeat){ .bot = (char *) level->value }, 1);
      }

  self->is_updating = TRUE;
  adw_combo_row_set_model (self->player_row, G_LIST_MODEL (labels));
  self->is_updating = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->player_row), self->players->len > 1);
}

void
wg_seat_card_offer_guests (WgSeatCard *self, GArray *guests)
{
  g_autoptr (GArray) before = self->guests;
  WgSeat player = get_player (self);

  self->guests = g_array_ref (guests);
  list_players (self);
  select_player (self, &player);
}

void
wg_seat_card_set_seat (WgSeatCard *self, const WgSeat *seat)
{
  select_player (self, seat);
  gtk_editable_set_text (GTK_EDITABLE (self->name_entry), seat->name != NULL ? seat->name : "");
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
  WgSeat player = get_player (self);

  if (!wg_setup_add_seat (setup, gtk_editable_get_text (GTK_EDITABLE (self->name_entry)),
                          player.bot, error))
    return FALSE;
  wg_setup_set_device (setup, setup->n_seats - 1, player.device);
  return TRUE;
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
  g_array_unref (WG_SEAT_CARD (object)->players);
  g_clear_pointer (&WG_SEAT_CARD (object)->guests, g_array_unref);
  G_OBJECT_CLASS (wg_seat_card_parent_class)->finalize (object);
}

static void
wg_seat_card_class_init (WgSeatCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_seat_card_finalize;
  widget_class->focus = wg_seat_card_focus;
  widget_class->grab_focus = wg_seat_card_grab_focus;
  changed_signal = g_signal_new ("changed", WG_TYPE_SEAT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  remove_signal = g_signal_new ("remove", WG_TYPE_SEAT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-seat-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WgSeatCard, name_entry);
  gtk_widget_class_bind_template_child (widget_class, WgSeatCard, badge);
  gtk_widget_class_bind_template_child (widget_class, WgSeatCard, remove_button);
  gtk_widget_class_bind_template_child (widget_class, WgSeatCard, player_row);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_player_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
wg_seat_card_init (WgSeatCard *self)
{
  self->players = g_array_new (FALSE, TRUE, sizeof (WgSeat));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->name_entry, WG_MAX_NAME_LENGTH);
  wg_row_keep_choice_whole (self->player_row);
  wg_row_make_spoken (ADW_ACTION_ROW (self->player_row));
}

GtkWidget *
wg_seat_card_new (const WgGame *game, const WgSeat *seat)
{
  WgSeatCard *self = g_object_new (WG_TYPE_SEAT_CARD, NULL);

  self->game = game;
  list_players (self);
  wg_seat_card_set_seat (self, seat);
  return GTK_WIDGET (self);
}
