/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-player-card.h"

#include "wg-rack-view.h"
#include "wg-seat-badge.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>
#include <string.h>

/* Narrower than this, the name has a line to itself, above the badge and the score. */
#define STACKED_BELOW_EMS 10
#define USUAL_WIDTH_EMS 16
#define BADGE_GAP_EMS 0.4F
#define GAP 4

struct _WgPlayerCard
{
  GtkWidget parent_instance;

  GtkWidget *identity;
  WgSeatBadge *badge;
  GtkLabel *name;
  GtkLabel *detail;
  GtkLabel *reckoning;
  GtkLabel *best_word;
  GtkWidget *tally;
  GtkWidget *flame;
  GtkLabel *score;
  WgRackView *count;
  WgRackView *rack;
};

G_DEFINE_FINAL_TYPE (WgPlayerCard, wg_player_card, GTK_TYPE_WIDGET)

static char *
describe (const WgScene *scene, int seat)
{
  const WgPlayer *player = &scene->players[seat];
  GString *label = g_string_new (NULL);

  g_string_printf (label, ngettext ("%s, %d point", "%s, %d points", ABS (player->score)),
                   player->name, player->score);
  if (player->has_flame)
    /* Translators: of a player who has played two long words in a row. */
    g_string_append_printf (label, ", %s", _ ("on a streak"));
  if (seat == scene->turn)
    /* Translators: of the player whose turn it is. */
    g_string_append_printf (label, ", %s", _ ("to play"));
  if (player->reckoning != NULL)
    g_string_append_printf (label, ". %s", player->reckoning);
  if (player->best_word != NULL)
    {
      g_string_append (label, ". ");
      g_string_append_printf (label, _ ("Best word: %s"), player->best_word);
    }
  return g_string_free (label, FALSE);
}

/* Cut at the end, "Player 1" and "Player 2" would look alike. */
static void
show_name (WgPlayerCard *self, const char *name)
{
  gboolean is_numbered = *name != '\0' && g_ascii_isdigit (name[strlen (name) - 1]);

  gtk_label_set_text (self->name, name);
  gtk_label_set_ellipsize (self->name, is_numbered ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);
}

void
wg_player_card_set_player (WgPlayerCard *self, const WgScene *scene, int seat)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const WgPlayer *player = &scene->players[seat];
  gboolean is_lit = scene->is_finished ? player->has_won : seat == scene->turn;
  WgRackView *rack = scene->is_finished ? self->count : self->rack;
  g_autofree char *label = describe (scene, seat);
  g_autofree char *score = g_strdup_printf ("%d", player->score);
  g_autofree char *best_word =
      player->best_word != NULL ? g_strdup_printf (_ ("Best word: %s"), player->best_word) : NULL;

  for (int other = 0; other < WG_MAX_SEATS; other++)
    {
      g_autofree char *name = g_strdup_printf ("seat-%d", other);

      wg_widget_set_css_class (widget, name, other == seat);
    }
  wg_widget_set_css_class (widget, "lit", is_lit);
  wg_widget_set_css_class (widget, "out", player->is_out);
  wg_widget_set_accessible_label (widget, label);
  /* During play a key tells the scores, and Tab should not have to pass them. */
  gtk_widget_set_focusable (widget, scene->is_finished);

  wg_seat_badge_set_seat (self->badge, seat, is_lit);
  show_name (self, player->name);
  wg_label_show_text (self->detail, player->detail);
  wg_label_show_text (self->reckoning, player->reckoning);
  wg_label_show_text (self->best_word, best_word);
  wg_label_show_text (self->score, scene->is_finished ? NULL : score);
  gtk_widget_set_visible (self->flame, player->has_flame && !scene->is_finished);

  gtk_widget_set_visible (GTK_WIDGET (self->count), scene->is_finished);
  gtk_widget_set_visible (GTK_WIDGET (self->rack), !scene->is_finished && player->rack.n_slots > 0);
  wg_rack_view_set_rack (rack, &player->rack, scene->is_traced);
}

void
wg_player_card_hide_rack (WgPlayerCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->rack), FALSE);
}

static int
get_natural_width (GtkWidget *widget)
{
  int width = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

/* @place is as for text that runs from left to right. */
static void
place_part (GtkWidget *part, int card_width, GtkAllocation place)
{
  if (gtk_widget_get_direction (part) == GTK_TEXT_DIR_RTL)
    place.x = card_width - place.x - place.width;
  wg_widget_place (part, place.x, place.y, place.width, place.height);
}

/* Returns the height that it takes. */
static int
lay_out (WgPlayerCard *self, int width, int extra_height, gboolean allocates)
{
  float em = wg_widget_get_em (GTK_WIDGET (self));
  gboolean is_stacked = width < STACKED_BELOW_EMS * em;
  int badge_width = get_natural_width (GTK_WIDGET (self->badge));
  int indent = badge_width + (int) (BADGE_GAP_EMS * em);
  int tally_width = is_stacked ? MAX (width - badge_width, 0) : get_natural_width (self->tally);
  int name_width = is_stacked ? width : MAX (width - indent - tally_width - GAP, 0);
  int name_height = wg_widget_get_natural_height (self->identity, name_width);
  int tally_height = wg_widget_get_natural_height (self->tally, tally_width);
  int rack_height = wg_widget_get_natural_height (GTK_WIDGET (self->rack), width);
  int head =
      extra_height + (is_stacked ? name_height + tally_height : MAX (name_height, tally_height));
  int top = is_stacked ? head - tally_height : 0;

  if (allocates)
    {
      place_part (self->identity, width,
                  (GtkAllocation){ is_stacked ? 0 : indent, 0, name_width,
                                   is_stacked ? name_height : head });
      place_part (GTK_WIDGET (self->badge), width,
                  (GtkAllocation){ 0, top, badge_width, head - top });
      place_part (self->tally, width,
                  (GtkAllocation){ width - tally_width, top, tally_width, head - top });
      wg_widget_place (GTK_WIDGET (self->rack), 0, head, width, rack_height);
    }
  return head + rack_height;
}

static void
wg_player_card_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  int usual_width = (int) (USUAL_WIDTH_EMS * wg_widget_get_em (widget));

  *minimum = 0;
  *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? usual_width
          : lay_out (WG_PLAYER_CARD (widget), for_size >= 0 ? for_size : usual_width, 0, FALSE);
}

static GtkSizeRequestMode
wg_player_card_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
wg_player_card_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WgPlayerCard *self = WG_PLAYER_CARD (widget);

  lay_out (self, width, MAX (height - lay_out (self, width, 0, FALSE), 0), TRUE);
}

static void
wg_player_card_dispose (GObject *object)
{
  wg_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (wg_player_card_parent_class)->dispose (object);
}

static void
wg_player_card_class_init (WgPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_player_card_dispose;
  widget_class->get_request_mode = wg_player_card_get_request_mode;
  widget_class->measure = wg_player_card_measure;
  widget_class->size_allocate = wg_player_card_size_allocate;

  g_type_ensure (WG_TYPE_RACK_VIEW);
  g_type_ensure (WG_TYPE_SEAT_BADGE);
  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("player-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, identity);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, badge);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, detail);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, reckoning);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, best_word);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, tally);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, flame);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, score);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, count);
  gtk_widget_class_bind_template_child (widget_class, WgPlayerCard, rack);
  gtk_widget_class_set_css_name (widget_class, "player-card");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
wg_player_card_init (WgPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_rack_view_set_max_size (self->count, 2.7F);
  wg_rack_view_set_max_size (self->rack, 3.6F);
}
