/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-pairing-card.h"

#include "wg-application.h"
#include "wg-bracket-phrases.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *row;
  GtkLabel *name;
  GtkLabel *level;
  GtkLabel *score;
} Side;

struct _WgPairingCard
{
  AdwBin parent_instance;

  GtkBox *rows;
  GtkLabel *round;
  GtkLabel *badge;
  Side sides[WG_SIDES];
};

G_DEFINE_FINAL_TYPE (WgPairingCard, wg_pairing_card, ADW_TYPE_BIN)

static void
show_side (const Side *side, const WgBracket *bracket, const WgPairing *pairing, int index)
{
  int entrant = pairing->entrants[index];
  const WgSeat *seat = entrant >= 0 ? &bracket->entrants[entrant] : NULL;
  const WgChoice *level =
      wg_choice_find (bracket->options->game->bot_levels, seat != NULL ? seat->bot : NULL);
  g_autofree char *score = g_strdup_printf ("%d", pairing->scores[index]);
  gboolean is_played = pairing->winner != WG_UNDECIDED && pairing->entrants[1] != WG_BYE;
  gboolean has_won = is_played && pairing->winner == entrant;
  const char *standing = seat == NULL ? "absent" : has_won ? "won" : is_played ? "lost" : NULL;

  gtk_label_set_text (side->name, seat != NULL        ? seat->name
                                  : entrant == WG_BYE ? _ ("Bye")
                                                      : _ ("To be decided"));
  gtk_label_set_text (side->level, level != NULL ? wg_choice_get_label (level) : "");
  gtk_widget_set_visible (GTK_WIDGET (side->level), level != NULL);
  gtk_label_set_text (side->score, !pairing->was_conceded ? score : has_won ? "✓" : "–");
  gtk_widget_set_visible (GTK_WIDGET (side->score), is_played);
  gtk_widget_set_css_classes (side->row, (const char *[]){ "side", standing, NULL });
}

void
wg_pairing_card_show (WgPairingCard *self, WgTournament *tournament, int index)
{
  const WgBracket *bracket = wg_tournament_get_bracket (tournament);
  const WgPairing *pairing = &bracket->pairings[index];
  gboolean is_next = wg_tournament_get_next (tournament) == index;
  gboolean is_open = pairing->entrants[0] < 0 || pairing->entrants[1] < 0;
  g_autofree char *sentence = wg_bracket_phrase_pairing (bracket, index);
  const char *badge = "";

  if (wg_tournament_is_under_way (tournament, index))
    badge = C_ ("pairing", "Playing");
  else if (is_next)
    badge = C_ ("pairing", "Next");
  else if (pairing->was_conceded)
    badge = C_ ("pairing", "Resigned");

  gtk_label_set_text (self->round, wg_bracket_get_round_name (bracket, index));
  gtk_label_set_text (self->badge, badge);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), *badge != '\0');
  for (int side = 0; side < WG_SIDES; side++)
    show_side (&self->sides[side], bracket, pairing, side);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "pairing",
                                                                   is_next   ? "next"
                                                                   : is_open ? "open"
                                                                             : NULL,
                                                                   NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  is_next ? _ ("This is the next pairing.") : "", -1);
}

static GtkLabel *
add_label (GtkWidget *row, const char *style, PangoEllipsizeMode ellipsize)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", ellipsize, "valign",
                                   GTK_ALIGN_BASELINE, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (row), label);
  return GTK_LABEL (label);
}

static void
wg_pairing_card_class_init (WgPairingCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-pairing-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WgPairingCard, rows);
  gtk_widget_class_bind_template_child (widget_class, WgPairingCard, round);
  gtk_widget_class_bind_template_child (widget_class, WgPairingCard, badge);
}

static void
wg_pairing_card_init (WgPairingCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (Side *side = self->sides; side < self->sides + WG_SIDES; side++)
    {
      side->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
      side->name = add_label (side->row, "name", PANGO_ELLIPSIZE_END);
      side->level = add_label (side->row, "level", PANGO_ELLIPSIZE_NONE);
      side->score = add_label (side->row, "score", PANGO_ELLIPSIZE_NONE);
      g_object_set (side->score, "hexpand", TRUE, "xalign", 1.0F, NULL);
      gtk_box_append (self->rows, side->row);
    }
}
