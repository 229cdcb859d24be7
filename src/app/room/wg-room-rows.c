/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-room-rows.h"

#include "wg-phrases.h"
#include "wg-rows.h"

#include <glib/gi18n.h>

static GtkWidget *
new_row (const char *title, const char *subtitle, GtkWidget *button, const char *spoken)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);

  /* Set apart, so that markup is off by the time that a name arrives. */
  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  wg_row_set_speech (button, spoken, subtitle);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  return row;
}

GtkWidget *
wg_device_row_new (const WgDevice *device)
{
  static const char *const kinds[] = {
    [WG_DEVICE_PHONE] = N_ ("Phone"),         [WG_DEVICE_OWN_SCREEN] = N_ ("Own screen"),
    [WG_DEVICE_SHARED] = N_ ("Shared phone"), [WG_DEVICE_MAIN] = N_ ("Shows the board"),
    [WG_DEVICE_SPECTATOR] = N_ ("Watching"),
  };
  g_autofree char *title = wg_device_dup_title (device);
  /* Translators: %s is a seat, such as Player 3. */
  g_autofree char *label = g_strdup_printf (_ ("Remove %s"), title);
  GtkWidget *button = gtk_button_new_from_icon_name ("user-trash-symbolic");

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "room.remove");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", device->id);
  return new_row (title, device->is_connected ? _ (kinds[device->kind]) : _ ("Reconnecting…"),
                  button, label);
}

static void
add_taker (GMenu *menu, const char *label, int seat, const char *device, const char *bot)
{
  g_autoptr (GString) plain = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (plain, "_", "__", 0);
  item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target (item, "room.reseat", WG_RESEAT_TYPE, seat, device, bot);
  g_menu_append_item (menu, item);
}

GtkWidget *
wg_lost_seat_row_new (const WgSetup *setup, int seat, WgRoom *room)
{
  g_autofree char *name = wg_setup_dup_seat_name (setup, seat);
  g_autofree char *label = g_strdup_printf (_ ("Hand over the seat of %s"), name);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Hand To"), NULL);
  const WgDevice *device;

  add_taker (menu, _ ("This Computer"), seat, "", "");
  for (guint i = 0; room != NULL && (device = wg_room_get_device (room, i)) != NULL; i++)
    if (device->is_connected && wg_device_is_player (device))
      {
        g_autofree char *title = wg_device_dup_title (device);
        /* Translators: %s is who uses that phone. */
        g_autofree char *phone = g_strdup_printf (_ ("Phone: %s"), title);

        add_taker (menu, phone, seat, device->id, "");
      }
  for (const WgChoice *level = setup->game->bot_levels; level != NULL && level->value != NULL;
       level++)
    if (level->label != NULL)
      {
        g_autofree char *bot = wg_phrase_bot (level);

        add_taker (menu, bot, seat, "", level->value);
      }
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (button), G_MENU_MODEL (menu));
  /* The focus goes to the button inside. */
  wg_row_set_speech (gtk_widget_get_first_child (button), label, "");
  return new_row (name, _ ("Waits for their phone"), button, label);
}
