/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tournament-card.h"

#include "wg-application.h"
#include "wg-bracket-phrases.h"
#include "wg-rows.h"
#include "wg-tournament.h"
#include "wg-trophy.h"

#include <glib/gi18n.h>

struct _WgTournamentCard
{
  AdwBin parent_instance;

  AdwActionRow *row;
};

G_DEFINE_FINAL_TYPE (WgTournamentCard, wg_tournament_card, ADW_TYPE_BIN)

static void
show_state (WgTournamentCard *self, WgTournament *tournament)
{
  const WgBracket *bracket = tournament != NULL ? wg_tournament_get_bracket (tournament) : NULL;
  gboolean is_running = bracket != NULL && wg_bracket_get_champion (bracket) == WG_UNDECIDED;
  g_autofree char *subtitle = NULL;

  if (bracket == NULL)
    subtitle = g_strdup (_ ("A knock-out of Clash for 3 to 8 players"));
  else if (!is_running)
    subtitle = g_strdup_printf (_ ("%s won the last one"),
                                bracket->entrants[wg_bracket_get_champion (bracket)].name);
  else if (wg_tournament_get_next (tournament) != WG_NO_PAIRING)
    subtitle = wg_bracket_phrase_next (bracket, wg_tournament_get_next (tournament));
  else
    subtitle = g_strdup (_ ("The computer’s players meet next"));

  g_object_set (self->row, "title", is_running ? _ ("Continue the Tournament") : _ ("Tournament"),
                "subtitle", subtitle, NULL);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgTournamentCard) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (WgTournament) tournament = wg_tournament_finish (result, &error);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  show_state (self, tournament);
  if (error != NULL)
    adw_action_row_set_subtitle (self->row, _ ("The saved one cannot be opened"));
}

static void
wg_tournament_card_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (wg_tournament_card_parent_class)->map (widget);
  wg_tournament_load (on_loaded, g_object_ref (widget));
}

static void
wg_tournament_card_class_init (WgTournamentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = wg_tournament_card_map;
  g_type_ensure (WG_TYPE_TROPHY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-tournament-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WgTournamentCard, row);
}

static void
wg_tournament_card_init (WgTournamentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_state (self, NULL);
  wg_row_make_spoken (self->row);
}
