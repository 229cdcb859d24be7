/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-scoreboard.h"

#include "wg-player-card.h"
#include "wg-widget-util.h"

#define GAP_EMS 0.45F

struct _WgScoreboard
{
  GtkWidget parent_instance;

  GtkWidget *cards[WG_MAX_SEATS];
  int n_cards;
  int strip_columns;
  int tall_columns;
};

G_DEFINE_FINAL_TYPE (WgScoreboard, wg_scoreboard, GTK_TYPE_WIDGET)

static int
list_seats (const WgScene *scene, int only_seat, int *seats)
{
  int count = 0;

  for (int ahead = 0; ahead < scene->n_players; ahead++)
    for (int seat = 0; seat < scene->n_players; seat++)
      if ((scene->is_finished ? wg_scene_count_ahead (scene, seat) : seat) == ahead
          && (only_seat == WG_NO_SEAT || seat == only_seat))
        seats[count++] = seat;
  return count;
}

void
wg_scoreboard_set_scene (WgScoreboard *self, const WgScene *scene, int only_seat)
{
  int seats[WG_MAX_SEATS], count = list_seats (scene, only_seat, seats);
  gboolean has_racks = FALSE;

  for (; self->n_cards > count; self->n_cards--)
    gtk_widget_unparent (self->cards[self->n_cards - 1]);
  for (int i = 0; i < count; i++)
    {
      if (i == self->n_cards)
        {
          self->cards[self->n_cards++] = g_object_new (WG_TYPE_PLAYER_CARD, NULL);
          gtk_widget_set_parent (self->cards[i], GTK_WIDGET (self));
        }
      wg_player_card_set_player (WG_PLAYER_CARD (self->cards[i]), scene, seats[i]);
      has_racks |= scene->players[seats[i]].rack.n_slots > 0;
    }

  self->strip_columns = scene->is_finished ? 1 : MIN (count, has_racks ? 2 : WG_MAX_SEATS);
  self->tall_columns = scene->is_finished || count < (has_racks ? 3 : 2) ? 1 : 2;
}

void
wg_scoreboard_set_column (WgScoreboard *self, const WgScene *scene, gboolean shows_racks)
{
  wg_scoreboard_set_scene (self, scene, WG_NO_SEAT);
  self->strip_columns = self->tall_columns = 1;
  for (int i = 0; i < self->n_cards && !shows_racks; i++)
    wg_player_card_hide_rack (WG_PLAYER_CARD (self->cards[i]));
}

/* Returns the height that it takes. */
static int
lay_out (WgScoreboard *self, int width, int columns, gboolean allocates)
{
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int gap = (int) (GAP_EMS * wg_widget_get_em (GTK_WIDGET (self)));
  int y = 0;

  for (int first = 0; first < self->n_cards; first += columns)
    {
      int count = MIN (columns, self->n_cards - first), height = 0;
      int card_width = MAX ((width - gap * (count - 1)) / count, 0);

      for (int i = 0; i < count; i++)
        height = MAX (height, wg_widget_get_natural_height (self->cards[first + i], card_width));
      for (int i = 0; allocates && i < count; i++)
        wg_widget_place (self->cards[first + i], (is_rtl ? count - 1 - i : i) * (card_width + gap),
                         y, card_width, height);
      y += height + gap;
    }
  return MAX (y - gap, 0);
}

int
wg_scoreboard_measure_height (WgScoreboard *self, int width, gboolean is_strip)
{
  if (!gtk_widget_should_layout (GTK_WIDGET (self)))
    return 0;
  return lay_out (self, width, is_strip ? self->strip_columns : self->tall_columns, FALSE);
}

static void
wg_scoreboard_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  WgScoreboard *self = WG_SCOREBOARD (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    return;
  *natural = lay_out (self, for_size, self->tall_columns, FALSE);
  *minimum = MIN (lay_out (self, for_size, self->strip_columns, FALSE), *natural);
}

static GtkSizeRequestMode
wg_scoreboard_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
wg_scoreboard_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WgScoreboard *self = WG_SCOREBOARD (widget);
  gboolean is_strip = height < lay_out (self, width, self->tall_columns, FALSE);

  lay_out (self, width, is_strip ? self->strip_columns : self->tall_columns, TRUE);
}

static void
wg_scoreboard_dispose (GObject *object)
{
  wg_widget_remove_children (GTK_WIDGET (object));
  WG_SCOREBOARD (object)->n_cards = 0;
  G_OBJECT_CLASS (wg_scoreboard_parent_class)->dispose (object);
}

static void
wg_scoreboard_class_init (WgScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_scoreboard_dispose;
  widget_class->get_request_mode = wg_scoreboard_get_request_mode;
  widget_class->measure = wg_scoreboard_measure;
  widget_class->size_allocate = wg_scoreboard_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "scoreboard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
wg_scoreboard_init (WgScoreboard *self)
{
}
