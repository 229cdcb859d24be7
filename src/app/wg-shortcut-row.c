/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-shortcut-row.h"

#include "wg-rows.h"

struct _WgShortcutRow
{
  AdwActionRow parent_instance;
};

G_DEFINE_FINAL_TYPE (WgShortcutRow, wg_shortcut_row, ADW_TYPE_ACTION_ROW)

static void
wg_shortcut_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const char *keys = g_value_get_string (value);
  /* Keys and the signs between them take turns. A sign that comes first is a key. */
  g_auto (GStrv) parts = g_regex_split_simple ("(?<=.) *([+/…]) *", keys, 0, 0);
  GtkWidget *caps = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);

  for (int i = 0; parts[i] != NULL; i++)
    {
      GtkWidget *label = gtk_label_new (parts[i]);

      gtk_widget_add_css_class (label, i % 2 == 0 ? "key-cap" : "dim-label");
      gtk_box_append (GTK_BOX (caps), label);
    }
  adw_action_row_add_suffix (ADW_ACTION_ROW (object), caps);
  wg_row_set_speech (object, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (object)), keys);
}

static void
wg_shortcut_row_class_init (WgShortcutRowClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = wg_shortcut_row_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("keys", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
wg_shortcut_row_init (WgShortcutRow *self)
{
}
