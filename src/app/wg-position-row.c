/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-position-row.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-option-row.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>
#include <string.h>

struct _WgPositionRow
{
  AdwPreferencesRow parent_instance;

  GtkEditable *entry;
  GtkLabel *message;

  WgSetup *options;
  gboolean is_wrong;
};

G_DEFINE_FINAL_TYPE (WgPositionRow, wg_position_row, ADW_TYPE_PREFERENCES_ROW)

static guint changed_signal;

const char *
wg_position_row_get_position (WgPositionRow *self)
{
  const char *text = gtk_editable_get_text (self->entry);

  return self->is_wrong || text[strspn (text, " \t\r\n")] == '\0' ? NULL : text;
}

static char *
describe (WgPositionRow *self, GError **error)
{
  const WgGame *game = self->options->game;
  const char *text = wg_position_row_get_position (self);
  int n_seats;

  if (text == NULL)
    return g_strdup (_ ("Paste a position in CGP form, or leave this empty for a fresh board"));
  if (!game->notation->check_position (text, self->options, error))
    return NULL;
  n_seats = game->rules->count_seats (text);
  return g_strdup_printf (ngettext ("A position for %d player. The first is on turn.",
                                    "A position for %d players. The first is on turn.", n_seats),
                          n_seats);
}

void
wg_position_row_check (WgPositionRow *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *description = NULL;
  const char *message;

  self->is_wrong = FALSE;
  description = describe (self, &error);
  self->is_wrong = error != NULL;
  message = error != NULL ? error->message : description;

  gtk_label_set_text (self->message, message);
  wg_widget_set_css_class (GTK_WIDGET (self->message), "dim-label", !self->is_wrong);
  wg_widget_set_css_class (GTK_WIDGET (self->message), "error", self->is_wrong);
  wg_widget_set_css_class (GTK_WIDGET (self->entry), "error", self->is_wrong);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message, -1);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (WgPositionRow *self)
{
  const WgLanguage *named =
      self->options->game->notation->find_language (gtk_editable_get_text (self->entry));

  if (named != NULL)
    wg_option_row_choose (gtk_widget_get_parent (GTK_WIDGET (self)), "language", named->id);
  wg_position_row_check (self);
}

gboolean
wg_position_row_object (WgPositionRow *self)
{
  GtkWidget *entry = GTK_WIDGET (self->entry);

  if (!self->is_wrong)
    return FALSE;
  /* A screen reader says the description of a field that gains the focus. */
  if (gtk_widget_get_focus_child (entry) == NULL)
    gtk_widget_grab_focus (entry);
  else
    {
      wg_compat_announce (entry, gtk_label_get_text (self->message));
      gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      gtk_label_get_text (self->message), -1);
    }
  return TRUE;
}

static void
wg_position_row_finalize (GObject *object)
{
  g_clear_pointer (&WG_POSITION_ROW (object)->options, wg_setup_unref);
  G_OBJECT_CLASS (wg_position_row_parent_class)->finalize (object);
}

static void
wg_position_row_class_init (WgPositionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_position_row_finalize;
  changed_signal = g_signal_new ("changed", WG_TYPE_POSITION_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-position-row.ui");
  gtk_widget_class_bind_template_child (widget_class, WgPositionRow, entry);
  gtk_widget_class_bind_template_child (widget_class, WgPositionRow, message);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
wg_position_row_init (WgPositionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

WgPositionRow *
wg_position_row_new (WgSetup *options)
{
  WgPositionRow *self = g_object_new (WG_TYPE_POSITION_ROW, NULL);

  self->options = wg_setup_ref (options);
  wg_position_row_check (self);
  return self;
}
