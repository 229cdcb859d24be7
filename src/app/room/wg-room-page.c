/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-room-page.h"

#include "wg-address.h"
#include "wg-application.h"
#include "wg-compat.h"
#include "wg-room-invitation.h"
#include "wg-room-rows.h"
#include "wg-rows.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgRoomPage
{
  WgPage parent_instance;

  GtkWidget *closed;
  GtkWidget *open_button;
  GtkWidget *lost_group;
  GtkListBox *lost_seats;
  GtkWidget *device_group;
  GtkListBox *devices;
  GtkWidget *settings;
  GtkLabel *problem;
  AdwActionRow *lock_row;
  AdwComboRow *address_row;
  GtkListBox *causes;

  GtkSwitch *lock;
  char *listed; /* what the rows were made from, so that they keep the focus until it changes */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (WgRoomPage, wg_room_page, WG_TYPE_PAGE)

static WgMatch *
get_match (void)
{
  return wg_open_game_get_match (wg_application_get_default_open_game ());
}

static guint
get_lost_seats (void)
{
  WgMatch *match = get_match ();

  return match != NULL && wg_match_get_status (match).phase != WG_PHASE_OVER
             ? wg_match_get_away (match)
             : 0;
}

static char *
summarize (WgRoom *room, const GPtrArray *addresses)
{
  GString *text = g_string_new (NULL);
  const WgDevice *device;

  g_string_printf (text, "%u", get_lost_seats ());
  for (guint i = 0; room != NULL && (device = wg_room_get_device (room, i)) != NULL; i++)
    {
      g_autofree char *title = wg_device_dup_title (device);

      g_string_append_printf (text, "\n%s %d %d %s", device->id, device->kind, device->is_connected,
                              title);
    }
  for (guint i = 0; addresses != NULL && i < addresses->len; i++)
    g_string_append_printf (text, "\n%s", ((const WgAddress *) addresses->pdata[i])->host);
  return g_string_free (text, FALSE);
}

static void
list_addresses (WgRoomPage *self, WgServer *server)
{
  const GPtrArray *addresses = wg_server_get_addresses (server);
  g_autoptr (GUri) url = g_uri_parse (wg_server_get_url (server), G_URI_FLAGS_NONE, NULL);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint chosen = 0;

  for (guint i = 0; i < addresses->len; i++)
    {
      const WgAddress *address = addresses->pdata[i];

      gtk_string_list_take (
          labels, g_strdup_printf ("%s (%s)", address->host, wg_address_get_kind_label (address)));
      if (url != NULL && g_strcmp0 (address->host, g_uri_get_host (url)) == 0)
        chosen = i;
    }
  adw_combo_row_set_model (self->address_row, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (self->address_row, chosen);
  gtk_widget_set_visible (GTK_WIDGET (self->address_row), addresses->len > 1);
}

static void
list_rows (WgRoomPage *self, WgRoom *room)
{
  guint lost = get_lost_seats ();
  const WgDevice *device;

  wg_rows_clear (self->lost_seats);
  for (int seat = 0; seat < WG_MAX_SEATS; seat++)
    if (lost & 1U << seat)
      gtk_list_box_append (self->lost_seats,
                           wg_lost_seat_row_new (wg_match_get_setup (get_match ()), seat, room));
  gtk_widget_set_visible (self->lost_group, lost != 0);

  wg_rows_clear (self->devices);
  for (guint i = 0; room != NULL && (device = wg_room_get_device (room, i)) != NULL; i++)
    gtk_list_box_append (self->devices, wg_device_row_new (device));
  gtk_widget_set_visible (self->device_group, room != NULL && wg_room_get_device (room, 0) != NULL);
  if (room != NULL)
    list_addresses (self, wg_host_get_server (wg_application_get_default_host ()));
}

static gboolean
wg_room_page_grab_focus (GtkWidget *widget)
{
  WgRoomPage *self = WG_ROOM_PAGE (widget);

  return gtk_widget_grab_focus (wg_host_get_room (wg_application_get_default_host ()) != NULL
                                    ? GTK_WIDGET (self->lock)
                                    : self->open_button);
}

static void
update (WgRoomPage *self)
{
  WgRoom *room = wg_host_get_room (wg_application_get_default_host ());
  WgServer *server = wg_host_get_server (wg_application_get_default_host ());
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  g_autoptr (GtkWidget) before = focus != NULL ? g_object_ref (focus) : NULL;
  g_autofree char *listed = self->listed;

  self->is_updating = TRUE;
  self->listed = summarize (room, server != NULL ? wg_server_get_addresses (server) : NULL);
  if (g_strcmp0 (listed, self->listed) != 0)
    list_rows (self, room);
  gtk_widget_set_visible (self->closed, room == NULL);
  gtk_widget_set_visible (self->settings, room != NULL);
  gtk_switch_set_active (self->lock, room != NULL && wg_room_is_locked (room));
  wg_label_show_text (self->problem, room != NULL ? wg_room_get_save_problem (room) : NULL);
  self->is_updating = FALSE;

  if (before != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
      && (gtk_widget_get_root (before) == NULL || !gtk_widget_is_visible (before)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_lock_switched (WgRoomPage *self)
{
  if (!self->is_updating)
    wg_room_set_locked (wg_host_get_room (wg_application_get_default_host ()),
                        gtk_switch_get_active (self->lock));
}

static void
on_address_chosen (WgRoomPage *self)
{
  WgServer *server = wg_host_get_server (wg_application_get_default_host ());
  const GPtrArray *addresses = server != NULL ? wg_server_get_addresses (server) : NULL;
  guint index = adw_combo_row_get_selected (self->address_row);

  if (!self->is_updating && addresses != NULL && index < addresses->len)
    wg_server_choose_address (server, ((const WgAddress *) addresses->pdata[index])->host);
}

static void
remove_device (GtkWidget *widget, const char *action, GVariant *id)
{
  WgRoom *room = wg_host_get_room (wg_application_get_default_host ());

  if (room != NULL)
    wg_room_remove_device (room, g_variant_get_string (id, NULL));
}

static void
reseat (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *device, *bot;
  int seat;

  g_variant_get (parameter, "(i&s&s)", &seat, &device, &bot);
  if (seat >= 0 && seat < WG_MAX_SEATS && get_lost_seats () & 1U << seat)
    wg_match_reseat (get_match (), seat, device, *bot != '\0' ? bot : NULL);
  update (WG_ROOM_PAGE (widget));
}

static void
ask_to_close (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgRoom *room = wg_host_get_room (wg_application_get_default_host ());

  if (room == NULL || wg_room_get_device (room, 0) == NULL)
    wg_host_close (wg_application_get_default_host ());
  else
    wg_compat_confirm (
        widget, _ ("Close the Room?"),
        _ ("Every phone is sent away, and would have to join again. The game is kept."),
        _ ("Close Room"), "app.close-room");
}

static void
wg_room_page_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (wg_application_get_default_host (), object);
  g_clear_pointer (&WG_ROOM_PAGE (object)->listed, g_free);
  G_OBJECT_CLASS (wg_room_page_parent_class)->dispose (object);
}

static void
wg_room_page_class_init (WgRoomPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_room_page_dispose;
  widget_class->grab_focus = wg_room_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "room.close", NULL, ask_to_close);
  gtk_widget_class_install_action (widget_class, "room.remove", "s", remove_device);
  gtk_widget_class_install_action (widget_class, "room.reseat", WG_RESEAT_TYPE, reseat);

  g_type_ensure (WG_TYPE_ROOM_INVITATION);
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/room/room-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, closed);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, open_button);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, lost_group);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, lost_seats);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, device_group);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, devices);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, settings);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, problem);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, lock_row);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, address_row);
  gtk_widget_class_bind_template_child (widget_class, WgRoomPage, causes);
  gtk_widget_class_bind_template_callback (widget_class, on_address_chosen);
}

static void
wg_room_page_init (WgRoomPage *self)
{
  GtkListBoxRow *cause;

  gtk_widget_init_template (GTK_WIDGET (self));
  /* Its group has no title, and would be spoken as "GtkListBox". */
  wg_widget_set_accessible_label (
      gtk_widget_get_ancestor (GTK_WIDGET (self->lock_row), GTK_TYPE_LIST_BOX), "");
  self->lock = wg_row_add_switch (self->lock_row);
  wg_row_make_spoken (ADW_ACTION_ROW (self->address_row));
  for (int i = 0; (cause = gtk_list_box_get_row_at_index (self->causes, i)) != NULL; i++)
    wg_row_make_spoken (ADW_ACTION_ROW (cause));

  g_signal_connect_swapped (self->lock, "notify::active", G_CALLBACK (on_lock_switched), self);
  g_signal_connect_swapped (wg_application_get_default_host (), "changed", G_CALLBACK (update),
                            self);
  update (self);
}
