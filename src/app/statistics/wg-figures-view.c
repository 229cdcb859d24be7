/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-figures-view.h"

#include "wg-application.h"
#include "wg-columns-layout.h"
#include "wg-figure-card.h"
#include "wg-phrases.h"
#include "wg-rows.h"
#include "wg-score-chart.h"
#include "wg-widget-util.h"
#include "wg-word-tiles.h"

#include <glib/gi18n.h>

struct _WgFiguresView
{
  GtkBox parent_instance;

  WgFigureCard *games;
  WgFigureCard *wins;
  WgFigureCard *average;
  GtkLabel *chart_caption;
  WgScoreChart *chart;
  GtkListBox *rivals;
  GtkListBox *words;
};

G_DEFINE_FINAL_TYPE (WgFiguresView, wg_figures_view, GTK_TYPE_BOX)

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
make_title (const char *text)
{
  GtkWidget *label = make_label (text, "statistic-title");

  g_object_set (label, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, NULL);
  return label;
}

static GtkWidget *
make_box (GtkOrientation orientation, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *box = gtk_box_new (orientation, 6);

  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);
  return box;
}

static void
add_row (GtkListBox *list, GtkWidget *content, const char *spoken)
{
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", content, NULL);

  gtk_widget_set_valign (content, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (row, "statistic-row");
  wg_widget_set_accessible_label (row, spoken);
  gtk_list_box_append (list, row);
}

static char *
describe_wins (const WgSum *sum)
{
  if (sum->games == 0)
    return g_strdup (_ ("Not played"));
  if (sum->draws > 0)
    /* Translators: numbers of games. */
    return g_strdup_printf (_ ("Won %d of %d, drew %d"), sum->wins, sum->games, sum->draws);
  return g_strdup_printf (_ ("Won %d of %d"), sum->wins, sum->games);
}

static void
add_rival (WgFiguresView *self, const WgCareer *career, const WgGame *game, const WgChoice *level)
{
  WgSum sum = wg_figures_against (career, game, level);
  g_autofree char *name = level != NULL ? wg_phrase_bot (level) : g_strdup (_ ("People"));
  g_autofree char *wins = describe_wins (&sum);
  g_autofree char *spoken = g_strjoin (". ", name, wins, NULL);
  GtkWidget *bar;

  if (level != NULL && level->label == NULL && sum.games == 0)
    return;
  bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                      "fraction", (double) sum.wins / MAX (sum.games, 1), NULL);
  add_row (self->rivals,
           make_box (GTK_ORIENTATION_VERTICAL,
                     make_box (GTK_ORIENTATION_HORIZONTAL, make_title (name),
                               make_label (wins, "figure-caption")),
                     bar),
           spoken);
}

static void
show_words (WgFiguresView *self, const WgBestWords *best)
{
  wg_rows_clear (self->words);
  for (const WgBestWord *word = best->words; word < best->words + best->count; word++)
    {
      g_autofree char *points = g_strdup_printf ("+%d", word->points);
      /* Translators: a word and its points. */
      g_autofree char *spoken = g_strdup_printf (_ ("%s for %d"), word->text, word->points);

      add_row (self->words,
               make_box (GTK_ORIENTATION_HORIZONTAL, wg_word_tiles_new (word),
                         make_label (points, "heading")),
               spoken);
    }
  if (best->count == 0)
    add_row (self->words, make_title (_ ("No word played yet")), _ ("No word played yet"));
}

int
wg_figures_view_show (WgFiguresView *self, const WgCareer *career, const WgGame *game)
{
  WgFigures figures;

  wg_figures_work_out (&figures, career, game);
  wg_figure_card_show (self->games, _ ("Games"), g_strdup_printf ("%d", figures.all.games));
  wg_figure_card_show (self->wins, _ ("Wins"), g_strdup_printf ("%d", figures.all.wins));
  wg_figure_card_show (
      self->average, _ ("Average score"),
      figures.n_points > 0 ? g_strdup_printf ("%.1f", wg_sum_get_average (&figures.all)) : NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->chart), figures.n_points > 0);
  if (figures.n_points > 0)
    wg_score_chart_set_figures (self->chart, &figures);
  else
    gtk_label_set_text (self->chart_caption,
                        _ ("Scores are shown for games that are played from the deal to the end"));

  wg_rows_clear (self->rivals);
  for (const WgChoice *level = game->bot_levels; level->value != NULL; level++)
    add_rival (self, career, game, level);
  add_rival (self, career, game, NULL);
  show_words (self, &figures.best);
  return figures.all.games;
}

static void
on_picked (WgFiguresView *self, const char *sentence)
{
  gtk_label_set_text (self->chart_caption, sentence);
}

static void
wg_figures_view_class_init (WgFiguresViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (WG_TYPE_COLUMNS_LAYOUT);
  g_type_ensure (WG_TYPE_FIGURE_CARD);
  g_type_ensure (WG_TYPE_SCORE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/statistics/figures-view.ui");
  gtk_widget_class_bind_template_child (widget_class, WgFiguresView, games);
  gtk_widget_class_bind_template_child (widget_class, WgFiguresView, wins);
  gtk_widget_class_bind_template_child (widget_class, WgFiguresView, average);
  gtk_widget_class_bind_template_child (widget_class, WgFiguresView, chart_caption);
  gtk_widget_class_bind_template_child (widget_class, WgFiguresView, chart);
  gtk_widget_class_bind_template_child (widget_class, WgFiguresView, rivals);
  gtk_widget_class_bind_template_child (widget_class, WgFiguresView, words);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
}

static void
wg_figures_view_init (WgFiguresView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
