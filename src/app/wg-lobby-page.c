/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lobby-page.h"

#include "wg-application.h"
#include "wg-columns-layout.h"
#include "wg-house-row.h"
#include "wg-last-setup.h"
#include "wg-list-choice.h"
#include "wg-option-row.h"
#include "wg-position-row.h"
#include "wg-room-invitation.h"
#include "wg-seat-list.h"

#include <glib/gi18n.h>

struct _WgLobbyPage
{
  WgPage parent_instance;

  WgRoomInvitation *invitation;
  GtkWidget *room_button;
  AdwPreferencesGroup *players_group;
  WgSeatList *seats;
  GtkWidget *phones_button;
  AdwPreferencesGroup *options_group;
  GtkWidget *start_button;

  WgSetup *options;        /* has no seats: those are in the list */
  WgPositionRow *position; /* NULL for a game without a notation */
  AdwComboRow *list_row;
  WgHouseRow *house_row;
  const WgLanguage *language; /* that those two show */
};

G_DEFINE_FINAL_TYPE (WgLobbyPage, wg_lobby_page, WG_TYPE_PAGE)

static WgSetup *
read_setup (WgLobbyPage *self)
{
  WgSetup *setup = wg_setup_copy (self->options);

  wg_seat_list_add_to_setup (self->seats, setup);
  return setup;
}

static void
show_to_phones (WgLobbyPage *self)
{
  g_autoptr (WgSetup) setup = NULL;

  if (self->options == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  setup = read_setup (self);
  wg_host_set_lobby (wg_application_get_default_host (), setup);
}

static void
follow_room (WgLobbyPage *self)
{
  WgRoom *room = wg_host_get_room (wg_application_get_default_host ());

  if (room != NULL && gtk_widget_is_focus (self->phones_button))
    gtk_widget_grab_focus (self->room_button);
  gtk_widget_set_visible (self->phones_button, room == NULL);
  adw_preferences_group_set_description (
      self->players_group,
      room != NULL ? _ ("Phones take the seats that have no name. Name one to play here.") : NULL);
  wg_seat_list_follow_room (self->seats, room);
}

static const char *
get_position (WgLobbyPage *self)
{
  return self->position != NULL ? wg_position_row_get_position (self->position) : NULL;
}

static void
follow_position (WgLobbyPage *self)
{
  const char *position = get_position (self);

  wg_seat_list_fix_count (
      self->seats, position != NULL ? self->options->game->rules->count_seats (position) : 0);
}

static void
start_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgLobbyPage *self = WG_LOBBY_PAGE (widget);
  g_autoptr (WgSetup) setup = read_setup (self);

  if (self->position != NULL && wg_position_row_object (self->position))
    return;
  wg_open_game_deal (wg_application_get_default_open_game (),
                     &(WgDeal){ setup, get_position (self) });
}

static void
read_own_words (WgLobbyPage *self)
{
  if (self->options == NULL)
    return;
  self->language = wg_setup_get_language (self->options);
  wg_list_choice_refresh (self->list_row);
  wg_house_row_follow (self->house_row, self->language);
}

static void
add_option (WgLobbyPage *self, const WgOption *option)
{
  GtkWidget *row = wg_option_row_new (self->options, option);

  adw_preferences_group_add (self->options_group, row);
  if (!g_str_equal (option->key, "words"))
    return;
  self->list_row = ADW_COMBO_ROW (row);
  wg_list_choice_attach (self->list_row, self->options);
  self->house_row = wg_house_row_new_for_lobby ();
  adw_preferences_group_add (self->options_group, GTK_WIDGET (self->house_row));
}

void
wg_lobby_page_set_game (WgLobbyPage *self, const WgGame *game)
{
  g_autoptr (WgSetup) last = NULL;

  if (self->options != NULL)
    return;
  last = wg_last_setup_load (wg_application_get_default_settings (), game);
  wg_page_set_title (WG_PAGE (self), _ (game->name));
  wg_seat_list_fill (self->seats, last);

  self->options = wg_setup_new (game);
  for (const WgOption *option = game->options; option->key != NULL; option++)
    if (option->explanation != NULL)
      {
        wg_setup_set (self->options, option->key, wg_setup_get (last, option->key), NULL);
        add_option (self, option);
      }
  wg_setup_set_own_list (self->options, last->word_file, last->list_name);
  wg_setup_want_house_words (self->options, TRUE);
  read_own_words (self);
  if (game->notation != NULL)
    {
      self->position = wg_position_row_new (self->options);
      g_signal_connect_swapped (self->position, "changed", G_CALLBACK (follow_position), self);
      adw_preferences_group_add (self->options_group, GTK_WIDGET (self->position));
    }

  g_signal_connect_object (wg_application_get_default_host (), "changed", G_CALLBACK (follow_room),
                           self, G_CONNECT_SWAPPED);
  follow_room (self);
  show_to_phones (self);
}

static void
on_option_changed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgLobbyPage *self = WG_LOBBY_PAGE (widget);

  if (self->language != wg_setup_get_language (self->options))
    read_own_words (self);
  if (self->position != NULL)
    wg_position_row_check (self->position);
  show_to_phones (self);
}

static gboolean
wg_lobby_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (WG_LOBBY_PAGE (widget)->start_button);
}

static void
wg_lobby_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (wg_lobby_page_parent_class)->map (widget);
  read_own_words (WG_LOBBY_PAGE (widget));
  show_to_phones (WG_LOBBY_PAGE (widget));
}

static void
wg_lobby_page_unmap (GtkWidget *widget)
{
  g_autoptr (WgSetup) setup = read_setup (WG_LOBBY_PAGE (widget));

  wg_last_setup_store (wg_application_get_default_settings (), setup);
  GTK_WIDGET_CLASS (wg_lobby_page_parent_class)->unmap (widget);
  wg_host_set_lobby (wg_application_get_default_host (), NULL);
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
  widget_class->map = wg_lobby_page_map;
  widget_class->unmap = wg_lobby_page_unmap;
  /* By this name, Enter in a name field reaches it too. */
  gtk_widget_class_install_action (widget_class, "default.activate", NULL, start_game);
  gtk_widget_class_install_action (widget_class, WG_OPTION_CHANGED_ACTION, NULL, on_option_changed);

  g_type_ensure (WG_TYPE_COLUMNS_LAYOUT);
  g_type_ensure (WG_TYPE_ROOM_INVITATION);
  g_type_ensure (WG_TYPE_SEAT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-lobby-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, room_button);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, players_group);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, seats);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, phones_button);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, options_group);
  gtk_widget_class_bind_template_child (widget_class, WgLobbyPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, show_to_phones);
}

static void
wg_lobby_page_init (WgLobbyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_room_invitation_append (self->invitation, self->room_button);
}
