/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-result-view.h"

#include "wg-action-buttons.h"
#include "wg-lead-chart.h"
#include "wg-phrases.h"
#include "wg-scoreboard.h"
#include "wg-voice.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

#define MISSED_TO_A_ROW 3

struct _WgResultView
{
  GtkBox parent_instance;

  GtkLabel *headline;
  GtkLabel *summary;
  WgScoreboard *players;
  GtkWidget *lead;
  WgLeadChart *chart;
  GtkWidget *missed;
  GtkBox *missed_first_row;
  GtkBox *missed_second_row;
  GtkBox *actions;
  GtkWidget *afterwards;
  GtkWidget *export;
  GtkWidget *endings;
  GtkWidget *new_game;
  GtkButton *onward;

  gboolean is_passive;
  char *remark;
};

G_DEFINE_FINAL_TYPE (WgResultView, wg_result_view, GTK_TYPE_BOX)

/* Among three or four, those who have not won yet would push the rest over two lines. */
static char *
tally_wins (const WgScene *scene)
{
  g_autoptr (GString) tally = g_string_new (NULL);

  for (const WgPlayer *player = scene->players; player < scene->players + scene->n_players;
       player++)
    {
      g_autofree char *wins = wg_phrase_count (player->name, player->wins);

      if (player->wins > 0 || scene->n_players == 2)
        wg_list (tally, "%s", wins);
    }
  /* Translators: %s is each player's wins at this table, such as "Ada 2, Robin 1". */
  return tally->len > 0 ? g_strdup_printf (_ ("Wins so far: %s"), tally->str) : NULL;
}

static char *
summarize (WgResultView *self, const WgScene *scene, int coins)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *earned = g_strdup_printf (ngettext ("+%d coin", "+%d coins", coins), coins);
  g_autofree char *evening = tally_wins (scene);
  g_auto (GStrv) parts = NULL;

  if (scene->is_over && evening != NULL && gtk_widget_get_visible (self->new_game))
    g_strv_builder_add (builder, evening);
  if (scene->is_over && self->remark != NULL)
    g_strv_builder_add (builder, self->remark);
  if (coins > 0)
    g_strv_builder_add (builder, earned);
  parts = g_strv_builder_end (builder);
  return parts[0] != NULL ? g_strjoinv (" · ", parts) : NULL;
}

void
wg_result_view_set_scene (WgResultView *self, WgScene *scene, int coins)
{
  const WgAction *missed = (const WgAction *) scene->missed_words->data;
  guint n_missed = scene->missed_words->len, n_first = MIN (n_missed, MISSED_TO_A_ROW);
  g_autofree char *summary = summarize (self, scene, coins);

  gtk_label_set_text (self->headline, scene->headline);
  wg_label_show_text (self->summary,
                      scene->note_is_refusal || scene->note_is_answer ? scene->note : summary);
  wg_widget_set_css_class (GTK_WIDGET (self->summary), "error", scene->note_is_refusal);
  wg_scoreboard_set_scene (self->players, scene, WG_NO_SEAT);

  gtk_widget_set_visible (self->lead, scene->standings->len > 2);
  wg_lead_chart_set_scene (self->chart, scene);

  gtk_widget_set_visible (self->missed, n_missed > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->missed_second_row), n_missed > n_first);
  wg_action_buttons_update (self->missed_first_row, missed, n_first);
  if (n_missed > n_first)
    wg_action_buttons_update (self->missed_second_row, missed + n_first, n_missed - n_first);

  wg_action_buttons_update (self->actions, (WgAction *) scene->actions->data, scene->actions->len);
  gtk_widget_set_visible (GTK_WIDGET (self->actions), scene->actions->len > 0);
  gtk_widget_set_visible (self->endings, scene->is_over && !self->is_passive);
}

void
wg_result_view_make_passive (WgResultView *self)
{
  self->is_passive = TRUE;
}

void
wg_result_view_set_onward (WgResultView *self, const char *label, const char *detailed_action)
{
  gtk_widget_set_visible (self->new_game, label == NULL);
  gtk_button_set_label (self->onward, label != NULL ? label : _ ("Rematch"));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self->onward),
                                           label != NULL ? detailed_action : "win.rematch");
}

void
wg_result_view_set_remark (WgResultView *self, const char *remark)
{
  g_free (self->remark);
  self->remark = g_strdup (remark);
}

static void
wg_result_view_finalize (GObject *object)
{
  g_free (WG_RESULT_VIEW (object)->remark);
  G_OBJECT_CLASS (wg_result_view_parent_class)->finalize (object);
}

static void
wg_result_view_class_init (WgResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_result_view_finalize;
  g_type_ensure (WG_TYPE_LEAD_CHART);
  g_type_ensure (WG_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("result-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgResultView, headline);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, summary);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, players);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, lead);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, chart);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, missed);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, missed_first_row);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, missed_second_row);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, actions);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, afterwards);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, export);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, endings);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, new_game);
  gtk_widget_class_bind_template_child (widget_class, WgResultView, onward);
  gtk_widget_class_set_css_name (widget_class, "result");
}

static void
wg_result_view_init (WgResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->export, "sensitive", self->afterwards, "visible",
                          G_BINDING_SYNC_CREATE);
  wg_result_view_set_onward (self, NULL, NULL);
}
