/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-rule-card.h"

#include "wg-widget-util.h"

struct _WgRuleCard
{
  GtkBox parent_instance;

  GtkGrid *lines;
};

G_DEFINE_FINAL_TYPE (WgRuleCard, wg_rule_card, GTK_TYPE_BOX)

void
wg_rule_card_set_rules (WgRuleCard *self, const char *rules)
{
  g_auto (GStrv) lines = g_strsplit (rules, "\n", -1);

  while (gtk_grid_get_child_at (self->lines, 0, 0) != NULL)
    gtk_grid_remove_row (self->lines, 0);
  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);

      gtk_grid_attach (self->lines,
                       g_object_new (GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_START,
                                     "css-classes", (const char *[]){ "number", NULL },
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                       0, i, 1, 1);
      gtk_grid_attach (self->lines,
                       g_object_new (GTK_TYPE_LABEL, "label", lines[i], "xalign", 0.0F, "wrap",
                                     TRUE, "hexpand", TRUE, "max-width-chars", 44, NULL),
                       1, i, 1, 1);
    }
}

static void
wg_rule_card_class_init (WgRuleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("rule-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgRuleCard, lines);
  gtk_widget_class_set_css_name (widget_class, "rule-card");
}

static void
wg_rule_card_init (WgRuleCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
