/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-welcome.h"

#include "wg-deal.h"
#include "wg-game-card.h"
#include "wg-rack-view.h"
#include "wg-room-invitation.h"
#include "wg-tv-style.h"
#include "wg-widget-util.h"

struct _WgTvWelcome
{
  GtkBox parent_instance;

  GtkWidget *poster;
  WgRackView *name;
  GtkBox *games;
  GtkWidget *invitation;
};

G_DEFINE_FINAL_TYPE (WgTvWelcome, wg_tv_welcome, GTK_TYPE_BOX)

/* One word for each side. */
static void
spell_name (WgTvWelcome *self)
{
  static const char name[] = "WORDGRID";
  WgRack rack = { .n_slots = sizeof name - 1, .label = g_get_application_name () };

  for (int slot = 0; slot < rack.n_slots; slot++)
    {
      wg_tile_reset (&rack.tiles[slot]);
      wg_tile_set_text (&rack.tiles[slot], (char[]){ name[slot], '\0' });
      rack.tiles[slot].owner = slot >= rack.n_slots / 2;
    }
  wg_rack_view_set_rack (self->name, &rack, TRUE);
}

/* The games step aside for the invitation. */
static void
on_invitation_changed (WgTvWelcome *self)
{
  gboolean invites = gtk_widget_get_visible (self->invitation);

  wg_widget_set_css_class (self->poster, "aside", invites);
  gtk_widget_set_hexpand (self->poster, !invites);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->games),
                                  invites ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
wg_tv_welcome_class_init (WgTvWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (WG_TYPE_RACK_VIEW);
  g_type_ensure (WG_TYPE_ROOM_INVITATION);
  gtk_widget_class_set_template_from_resource (widget_class, WG_TV_RESOURCE ("tv-welcome.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgTvWelcome, name);
  gtk_widget_class_bind_template_child (widget_class, WgTvWelcome, games);
  gtk_widget_class_bind_template_child (widget_class, WgTvWelcome, poster);
  gtk_widget_class_bind_template_child (widget_class, WgTvWelcome, invitation);
  gtk_widget_class_bind_template_callback (widget_class, on_invitation_changed);
  gtk_widget_class_set_css_name (widget_class, "tv-welcome");
}

static void
wg_tv_welcome_init (WgTvWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  on_invitation_changed (self);
  spell_name (self);
  for (int i = 0; wg_deal_get_game (i) != NULL; i++)
    gtk_box_append (self->games, wg_game_card_new (wg_deal_get_game (i)));
}
