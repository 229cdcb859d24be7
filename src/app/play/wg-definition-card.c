/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-definition-card.h"

#include "wg-definition-view.h"
#include "wg-lookup.h"

#include <glib/gi18n.h>

/* Of the board: a card at the top would cover a word there. */
#define UPPER_PART 0.4

struct _WgDefinitionCard
{
  AdwBin parent_instance;

  WgDefinitionView *view; /* made on first use */
  GPtrArray *definitions;
};

G_DEFINE_FINAL_TYPE (WgDefinitionCard, wg_definition_card, ADW_TYPE_BIN)

static guint closed_signal;

static void
close_card (WgDefinitionCard *self)
{
  g_signal_emit (self, closed_signal, 0);
}

static void
build (WgDefinitionCard *self)
{
  GtkWidget *overlay = gtk_overlay_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                    "focusable", FALSE, "focus-on-click", FALSE, "halign",
                                    GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

  self->view = g_object_new (WG_TYPE_DEFINITION_VIEW, NULL);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "circular");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Close Definition"), -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (close_card), self);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->view));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), button);
  adw_bin_set_child (ADW_BIN (self), overlay);
}

void
wg_definition_card_show (WgDefinitionCard *self, GPtrArray *definitions, const WgScene *scene)
{
  int row;

  if (definitions == self->definitions)
    return;
  g_clear_pointer (&self->definitions, g_ptr_array_unref);
  gtk_widget_set_visible (GTK_WIDGET (self), definitions != NULL);
  if (definitions == NULL)
    return;

  self->definitions = g_ptr_array_ref (definitions);
  if (self->view == NULL)
    build (self);
  wg_definition_view_show (self->view, (WgDefinition **) definitions->pdata, definitions->len,
                           wg_lookup_count_senses (definitions));
  row = scene->cursor / scene->size;
  gtk_widget_set_valign (GTK_WIDGET (self),
                         row < scene->size * UPPER_PART ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static void
wg_definition_card_finalize (GObject *object)
{
  g_clear_pointer (&WG_DEFINITION_CARD (object)->definitions, g_ptr_array_unref);
  G_OBJECT_CLASS (wg_definition_card_parent_class)->finalize (object);
}

static void
wg_definition_card_class_init (WgDefinitionCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_definition_card_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "definition-card");
  closed_signal = g_signal_new ("closed", WG_TYPE_DEFINITION_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
wg_definition_card_init (WgDefinitionCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
