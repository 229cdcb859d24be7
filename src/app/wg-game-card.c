/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-game-card.h"

#include "wg-application.h"
#include "wg-game-art.h"

#include <glib/gi18n.h>

struct _WgGameCard
{
  GtkButton parent_instance;

  WgGameArt *art;
  GtkLabel *name;
  GtkLabel *tagline;
};

G_DEFINE_FINAL_TYPE (WgGameCard, wg_game_card, GTK_TYPE_BUTTON)

static void
wg_game_card_class_init (WgGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (WG_TYPE_GAME_ART);
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WgGameCard, art);
  gtk_widget_class_bind_template_child (widget_class, WgGameCard, name);
  gtk_widget_class_bind_template_child (widget_class, WgGameCard, tagline);
}

static void
wg_game_card_init (WgGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wg_game_card_new (const WgGame *game)
{
  WgGameCard *self = g_object_new (WG_TYPE_GAME_CARD, NULL);

  wg_game_art_set_game (self->art, game);
  gtk_label_set_text (self->name, _ (game->name));
  gtk_label_set_text (self->tagline, _ (game->tagline));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", game->id);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (game->name), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (game->tagline), -1);
  return GTK_WIDGET (self);
}
