/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-definition-view.h"

#include "wg-widget-util.h"

struct _WgDefinitionView
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (WgDefinitionView, wg_definition_view, GTK_TYPE_BOX)

static GtkLabel *
add_line (WgDefinitionView *self, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

static void
add_sense (WgDefinitionView *self, const WgSense *sense)
{
  g_autofree char *markup = g_markup_printf_escaped (
      "<span style=\"italic\" alpha=\"75%%\">%s</span>\u2002%s", sense->label, sense->gloss);

  gtk_label_set_markup (add_line (self, NULL, "sense"), markup);
}

void
wg_definition_view_show (WgDefinitionView *self,
                         WgDefinition *const *definitions,
                         guint count,
                         int n_senses)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  wg_widget_remove_children (GTK_WIDGET (self));
  for (guint i = 0; i < count; i++)
    {
      const WgDefinition *definition = definitions[i];
      const char *next_footnote = i + 1 < count ? definitions[i + 1]->footnote : NULL;

      add_line (self, definition->word, "word");
      for (int sense = 0; sense < MIN (n_senses, definition->n_senses); sense++)
        add_sense (self, &definition->senses[sense]);
      if (definition->n_senses == 0)
        add_line (self, definition->footnote, "sense");
      else if (definition->footnote != NULL && g_strcmp0 (definition->footnote, next_footnote) != 0)
        add_line (self, definition->footnote, "credit");
      wg_definition_say (definition, n_senses, speech);
    }
  wg_widget_set_accessible_label (GTK_WIDGET (self), speech->str);
}

static void
wg_definition_view_class_init (WgDefinitionViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "definition");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
wg_definition_view_init (WgDefinitionView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
