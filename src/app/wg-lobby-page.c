/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lobby-page.h"

#include "wg-application.h"
#include "wg-columns-layout.h"
#include "wg-last-setup.h"
#include "wg-option-row.h"
#include "wg-seat-card.h"

#include <glib/gi18n.h>

struct _WgLobbyPage
{
  WgPage parent_instance;

  GtkWidget *shuffle_note;
  GtkWidget *seats;
  GtkWidget *add_button;
  AdwPreferencesGroup *options_group;
  GtkWidget *start_button;

  WgSetup *options; /* has no seats: those are in the cards */
};

G_DEFINE_FINAL_TYPE (WgLobbyPage, wg_lobby_page, WG_TYPE_PAGE)

static WgSetup *
read_setup (WgLobbyPage *self)
{
  WgSetup *setup = wg_setup_copy (self->options);

  for (GtkWidget *card = gtk_widget_get_first_child (self->seats); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    wg_seat_card_add_to_setup (WG_SEAT_CARD (card), setup, NULL);
  return setup;
}

static void
number_seats (WgLobbyPage *self)
{
  g_autoptr (WgSetup) setup = read_setup (self);
  int index = 0;

  for (GtkWidget *card = gtk_widget_get_first_child (self->seats); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    wg_seat_card_set_place (WG_SEAT_CARD (card), index++, setup->n_seats > setup->game->min_seats);
  gtk_widget_set_visible (self->add_button, setup->n_seats < setup->game->max_seats);
}

static void
remove_seat (WgLobbyPage *self, GtkWidget *card)
{
  gtk_widget_set_visible (self->add_button, TRUE);
  gtk_widget_grab_focus (self->add_button);
  gtk_box_remove (GTK_BOX (self->seats), card);
  number_seats (self);
}

static GtkWidget *
add_seat (WgLobbyPage *self, const WgSeat *seat)
{
  GtkWidget *card = wg_seat_card_new (self->options->game, seat);

  g_signal_connect_object (card, "remove", G_CALLBACK (remove_seat), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->seats), card);
  number_seats (self);
  return card;
}

static void
on_add_clicked (WgLobbyPage *self)
{
  gtk_widget_grab_focus (add_seat (self, &(WgSeat){ 0 }));
}

static void
start_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (WgSetup) setup = read_setup (WG_LOBBY_PAGE (widget));

  wg_open_game_deal (wg_application_get_open_game (wg_application_get_default ()),
                     &(WgDeal){ setup });
}

void
wg_lobby_page_set_game (WgLobbyPage *self, const WgGame *game)
{
  g_autoptr (WgSetup) last = NULL;

  if (self->options != NULL)
    return;
  last = wg_last_setup_load (wg_application_get_settings (wg_application_get_default ()), game);
  self->options = wg_setup_new (game);

  wg_page_set_title (WG_PAGE (self), _ (game->name));
  gtk_widget_set_visible (self->shuffle_note, game->shuffles_seats);
  for (int seat = 0; seat < last->n_seats; seat++)
    add_seat (self, &last->seats[seat]);
  for (const WgOption *option = game->options; option->key != NULL; option++)
    if (option->explanation != NULL)
      {
        wg_setup_set (self->options, option->key, wg_setup_get (last, option->key), NULL);
        adw_preferences_group_add (self->options_group, wg_option_row_new (self->options, option));
      }
}

static gboolean
wg_lobby_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (WG_LOBBY_PAGE (widget)->start_button);
}

static void
wg_lobby_page_unmap (GtkWidget *widget)
{
  g_autoptr (WgSetup) setup = read_setup (WG_LOBBY_PAGE (widget));

  wg_last_setup_store (wg_application_get_settings (wg_application_get_default ()), setup);
  GTK_WIDGET_CLASS (wg_lobby_page_parent_class)->unmap (widget);
}

static void
wg_lobby_page_finalize (GObject *object)
{
  g_clear_pointer (&WG_LOBBY_PAGE (object)->options, wg_setup_unref);
  G_OBJECT_CLASS (wg_lobby_page_parent_class)->finalize (object);
}

static void
wg_lobby_page_class_init (WgLobbyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_lobby_page_finalize;
  widget_class->grab_focus = wg_lobby_page_grab_focus;
  widget_class->unmap = wg_lobby_page_unmap;
  /* By this name, Enter in a name field reaches it too. */
  gtk_widget_class_install_action (widget_class, "default.activate", NULL, start_game);

  g_type_ensure (WG_TYPE_COLUMNS_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-lobby-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, shuffle_note);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, seats);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, options_group);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
}

static void
wg_lobby_page_init (WgLobbyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
