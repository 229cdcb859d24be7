/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-house-row.h"

#include "wg-house-file.h"
#include "wg-list-phrases.h"
#include "wg-rows.h"

#include <glib/gi18n.h>

struct _WgHouseRow
{
  AdwActionRow parent_instance;

  GtkSwitch *toggle;
  const WgLanguage *language;
  gboolean is_in_lobby;
};

G_DEFINE_FINAL_TYPE (WgHouseRow, wg_house_row, ADW_TYPE_ACTION_ROW)

static void on_switched (WgHouseRow *self);

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WgHouseRow *self = WG_HOUSE_ROW (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (WgHouseWords) house = wg_house_file_finish (result, &error);
  g_autofree char *facts =
      house != NULL ? wg_phrase_house_words (house) : g_strdup (error->message);

  if (self->is_in_lobby || house == NULL)
    {
      adw_action_row_set_subtitle (ADW_ACTION_ROW (self), facts);
      wg_row_set_speech (self->toggle, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)),
                         facts);
    }
  if (self->is_in_lobby)
    gtk_widget_set_visible (GTK_WIDGET (self), house == NULL || wg_house_words_count (house) > 0);
  g_signal_handlers_block_by_func (self->toggle, on_switched, self);
  gtk_switch_set_active (self->toggle, house != NULL && !house->is_off);
  g_signal_handlers_unblock_by_func (self->toggle, on_switched, self);
}

static void
on_switched (WgHouseRow *self)
{
  wg_house_file_switch (self->language, !gtk_switch_get_active (self->toggle), self, on_read);
}

void
wg_house_row_follow (WgHouseRow *self, const WgLanguage *language)
{
  self->language = language;
  wg_house_file_load (language, self, on_read);
}

static void
wg_house_row_class_init (WgHouseRowClass *klass)
{
}

static void
wg_house_row_init (WgHouseRow *self)
{
  g_object_set (self, "use-markup", FALSE, "title", _ ("Use house words"), "subtitle",
                _ ("A game keeps those that it began with"), NULL);
  self->toggle = wg_row_add_switch (ADW_ACTION_ROW (self));
  gtk_switch_set_active (self->toggle, TRUE);
  g_signal_connect_swapped (self->toggle, "notify::active", G_CALLBACK (on_switched), self);
}

WgHouseRow *
wg_house_row_new_for_lobby (void)
{
  WgHouseRow *self = g_object_new (WG_TYPE_HOUSE_ROW, "visible", FALSE, NULL);

  self->is_in_lobby = TRUE;
  return self;
}
