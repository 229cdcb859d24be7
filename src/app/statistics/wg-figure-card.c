/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-figure-card.h"

#include "wg-application.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgFigureCard
{
  GtkWidget parent_instance;

  GtkLabel *number;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (WgFigureCard, wg_figure_card, GTK_TYPE_WIDGET)

void
wg_figure_card_show (WgFigureCard *self, const char *caption, char *number)
{
  g_autofree char *text = number;
  /* Translators: spoken for a figure that has no value, as in "Average score: none yet". */
  const char *value = text != NULL ? text : _ ("none yet");
  g_autofree char *spoken = g_strdup_printf (_ ("%s: %s"), caption, value);

  gtk_label_set_text (self->number, text != NULL ? text : "–");
  gtk_label_set_text (self->caption, caption);
  wg_widget_set_accessible_label (GTK_WIDGET (self), spoken);
}

static void
wg_figure_card_dispose (GObject *object)
{
  wg_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (wg_figure_card_parent_class)->dispose (object);
}

static void
wg_figure_card_class_init (WgFigureCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_figure_card_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/statistics/figure-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WgFigureCard, number);
  gtk_widget_class_bind_template_child (widget_class, WgFigureCard, caption);
}

static void
wg_figure_card_init (WgFigureCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
