/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-bracket-view.h"

#include "wg-application.h"
#include "wg-bracket-phrases.h"
#include "wg-pairing-card.h"
#include "wg-trophy.h"

#include <glib/gi18n.h>

/* In card heights, so that large text makes everything larger. */
#define CARD_WIDTH 2.25F
#define COLUMN_GAP 0.42F
#define ROW_GAP 0.13F
#define INDENT 0.42F
#define MAX_ROW_WIDTH 5.0F

#define MAX_SCALE 2.2F
#define LINE_WIDTH 2
#define BEND 10

struct _WgBracketView
{
  GtkWidget parent_instance;

  WgTournament *tournament;
  GtkWidget *cards[WG_MAX_PAIRINGS];
  GtkWidget *podium;
  GtkLabel *champion;
  gboolean has_columns;
  float scale;
};

G_DEFINE_FINAL_TYPE (WgBracketView, wg_bracket_view, GTK_TYPE_WIDGET)

/* Where everything goes, before it is scaled and centred. */
typedef struct
{
  graphene_rect_t cards[WG_MAX_PAIRINGS];
  graphene_rect_t podium; /* empty if it is left out */
  graphene_size_t size;
  gboolean has_columns;
} Plan;

static int
measure_height (GtkWidget *widget, float width)
{
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, (int) width, NULL, &height, NULL, NULL);
  return height;
}

static void
plan_columns (WgBracketView *self, const WgBracket *bracket, float unit, Plan *plan)
{
  float width = (int) (unit * CARD_WIDTH), step = width + (int) (unit * COLUMN_GAP);
  float row = unit + (int) (unit * ROW_GAP), height = measure_height (self->podium, width);
  int n_rows = (bracket->n_pairings + 1) / 2;

  plan->size = GRAPHENE_SIZE_INIT (wg_bracket_count_rounds (bracket) * step + width,
                                   (n_rows - 1) * row + unit);
  for (int i = 0; i < bracket->n_pairings; i++)
    {
      int feeder = wg_bracket_get_feeder (bracket, i, 0);
      float y = feeder < 0 ? i * row
                           : (plan->cards[feeder].origin.y + plan->cards[feeder + 1].origin.y) / 2;

      plan->cards[i] = GRAPHENE_RECT_INIT (bracket->pairings[i].round * step, (int) y, width, unit);
    }
  plan->podium = GRAPHENE_RECT_INIT (plan->size.width - width,
                                     (int) (plan->size.height - height) >> 1, width, height);
  plan->has_columns = TRUE;
}

/* Each pairing lies between the two that feed it. */
static void
plan_rows_from (const WgBracket *bracket, int pairing, float unit, Plan *plan)
{
  int feeder = wg_bracket_get_feeder (bracket, pairing, 0), indent = (int) (unit * INDENT);

  if (feeder >= 0)
    plan_rows_from (bracket, feeder, unit, plan);
  plan->cards[pairing] = GRAPHENE_RECT_INIT (
      bracket->pairings[pairing].round * indent, plan->size.height,
      plan->size.width - (wg_bracket_count_rounds (bracket) - 1) * indent, unit);
  plan->size.height += unit + (int) (unit * ROW_GAP);
  if (feeder >= 0)
    plan_rows_from (bracket, feeder + 1, unit, plan);
}

static Plan
make_plan (WgBracketView *self, int width)
{
  const WgBracket *bracket = wg_tournament_get_bracket (self->tournament);
  float unit = 0;
  Plan plan = { 0 };

  for (int i = 0; i < bracket->n_pairings; i++)
    unit = MAX (unit, measure_height (self->cards[i], -1));
  plan_columns (self, bracket, unit, &plan);
  if (width < 0 || plan.size.width <= width)
    return plan;

  plan = (Plan){ .size.width = MIN (width, unit * MAX_ROW_WIDTH) };
  if (wg_bracket_get_champion (bracket) != WG_UNDECIDED)
    {
      plan.podium.size =
          GRAPHENE_SIZE_INIT (plan.size.width, measure_height (self->podium, plan.size.width));
      plan.size.height = plan.podium.size.height + (int) (2 * unit * ROW_GAP);
    }
  plan_rows_from (bracket, bracket->n_pairings - 1, unit, &plan);
  return plan;
}

static GtkSizeRequestMode
wg_bracket_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
wg_bracket_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  WgBracketView *self = WG_BRACKET_VIEW (widget);

  if (self->tournament == NULL)
    *minimum = *natural = 0;
  else if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = (int) make_plan (self, for_size).size.height;
  else
    *minimum = *natural = (int) make_plan (self, -1).podium.size.width;
}

static void
place (WgBracketView *self, GtkWidget *child, const Plan *plan, graphene_rect_t area)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_point_t corner;

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    area.origin.x = plan->size.width - area.origin.x - area.size.width;
  corner.x = (int) (gtk_widget_get_width (widget) / 2.0F
                    + (area.origin.x - plan->size.width / 2) * self->scale);
  corner.y = (int) (gtk_widget_get_height (widget) / 2.0F
                    + (area.origin.y - plan->size.height / 2) * self->scale);
  gtk_widget_allocate (
      child, (int) area.size.width, (int) area.size.height, -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &corner), self->scale, self->scale));
}

static void
wg_bracket_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WgBracketView *self = WG_BRACKET_VIEW (widget);
  Plan plan;

  if (self->tournament == NULL)
    return;
  plan = make_plan (self, width);
  self->has_columns = plan.has_columns;
  /* It leaves a tenth of the room free, and grows in steps so that resizing does not shimmer. */
  self->scale = (int) (9 * MIN (width / plan.size.width, height / plan.size.height)) / 10.0F;
  self->scale = CLAMP (self->scale, 1, MAX_SCALE);

  for (int i = 0; i < wg_tournament_get_bracket (self->tournament)->n_pairings; i++)
    place (self, self->cards[i], &plan, plan.cards[i]);
  gtk_widget_set_child_visible (self->podium, plan.podium.size.height > 0);
  if (plan.podium.size.height > 0)
    place (self, self->podium, &plan, plan.podium);
}

/* Leaves @from at its side, bends towards @to, and meets it at its side or, in rows, its end. */
static void
trace_line (WgBracketView *self, cairo_t *cr, GtkWidget *from, GtkWidget *to)
{
  graphene_rect_t a, b;
  double start_y, end_y, bend_x, down, bend = BEND * self->scale;

  if (!gtk_widget_compute_bounds (from, GTK_WIDGET (self), &a)
      || !gtk_widget_compute_bounds (to, GTK_WIDGET (self), &b))
    return;
  if (gtk_widget_get_direction (from) == GTK_TEXT_DIR_RTL)
    {
      a.origin.x = gtk_widget_get_width (GTK_WIDGET (self)) - a.origin.x - a.size.width;
      b.origin.x = gtk_widget_get_width (GTK_WIDGET (self)) - b.origin.x - b.size.width;
    }
  start_y = (int) (a.origin.y + a.size.height / 2);
  end_y = (int) (b.origin.y + b.size.height / 2);
  down = end_y > start_y ? bend : -bend;
  bend_x = (int) (a.origin.x + b.origin.x + (self->has_columns ? 1 : 2) * a.size.width) >> 1;

  cairo_move_to (cr, a.origin.x + a.size.width, start_y);
  if (to == self->podium)
    {
      cairo_line_to (cr, b.origin.x, start_y);
      return;
    }
  cairo_line_to (cr, bend_x - bend, start_y);
  cairo_curve_to (cr, bend_x, start_y, bend_x, start_y + down, bend_x, start_y + down);
  if (!self->has_columns)
    {
      cairo_line_to (cr, bend_x, b.origin.y + (down < 0 ? b.size.height : 0));
      return;
    }
  cairo_line_to (cr, bend_x, end_y - down);
  cairo_curve_to (cr, bend_x, end_y, bend_x + bend, end_y, bend_x + bend, end_y);
  cairo_line_to (cr, b.origin.x, end_y);
}

/* Strokes, in the colour of @painter, the lines that the champion has taken, or else the rest. */
static void
draw_lines (WgBracketView *self, cairo_t *cr, gboolean of_champion, GtkWidget *painter)
{
  const WgBracket *bracket = wg_tournament_get_bracket (self->tournament);
  int champion = wg_bracket_get_champion (bracket);
  gboolean is_won = champion != WG_UNDECIDED;
  GdkRGBA colour;

  for (int i = 0; i < bracket->n_pairings; i++)
    for (int side = 0; side < WG_SIDES; side++)
      {
        int feeder = wg_bracket_get_feeder (bracket, i, side);

        if (feeder >= 0 && (is_won && bracket->pairings[feeder].winner == champion) == of_champion)
          trace_line (self, cr, self->cards[feeder], self->cards[i]);
      }
  if (self->has_columns && is_won == of_champion)
    trace_line (self, cr, self->cards[bracket->n_pairings - 1], self->podium);

  gtk_style_context_get_color (gtk_widget_get_style_context (painter), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_set_line_width (cr, LINE_WIDTH * self->scale * (1 + of_champion));
  cairo_stroke (cr);
}

static void
wg_bracket_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgBracketView *self = WG_BRACKET_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  cairo_t *cr;

  if (self->tournament == NULL)
    return;
  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, width, gtk_widget_get_height (widget)));
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });
  draw_lines (self, cr, FALSE, widget);
  draw_lines (self, cr, TRUE, self->podium);
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (wg_bracket_view_parent_class)->snapshot (widget, snapshot);
}

/* Tab follows the order of play, wherever the cards lie. */
static gboolean
wg_bracket_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  WgBracketView *self = WG_BRACKET_VIEW (widget);
  GtkWidget *card = gtk_widget_get_focus_child (widget);
  gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;
  int count, index = 0;

  if (self->tournament == NULL || (!is_forward && direction != GTK_DIR_TAB_BACKWARD))
    return GTK_WIDGET_CLASS (wg_bracket_view_parent_class)->focus (widget, direction);

  count = wg_tournament_get_bracket (self->tournament)->n_pairings;
  while (index < count && self->cards[index] != card)
    index++;
  index = is_forward ? (index + 1) % (count + 1) : index - 1;
  return index >= 0 && index < count && gtk_widget_grab_focus (self->cards[index]);
}

void
wg_bracket_view_show (WgBracketView *self, WgTournament *tournament)
{
  const WgBracket *bracket = wg_tournament_get_bracket (tournament);
  int champion = wg_bracket_get_champion (bracket);
  gboolean is_won = champion != WG_UNDECIDED;
  g_autofree char *sentence =
      is_won ? wg_bracket_phrase_champion (bracket) : g_strdup (_ ("Nobody has won yet."));

  g_set_object (&self->tournament, tournament);
  for (int i = 0; i < WG_MAX_PAIRINGS; i++)
    {
      gtk_widget_set_visible (self->cards[i], i < bracket->n_pairings);
      if (i < bracket->n_pairings)
        wg_pairing_card_show (WG_PAIRING_CARD (self->cards[i]), tournament, i);
    }
  gtk_label_set_text (self->champion, is_won ? bracket->entrants[champion].name : "");
  gtk_widget_set_visible (GTK_WIDGET (self->champion), is_won);
  gtk_widget_set_css_classes (self->podium,
                              (const char *[]){ "podium", is_won ? "won" : NULL, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->podium), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  sentence, -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

GtkWidget *
wg_bracket_view_get_highlight (WgBracketView *self)
{
  int next = wg_tournament_get_next (self->tournament);

  return next != WG_NO_PAIRING ? self->cards[next] : self->podium;
}

static void
wg_bracket_view_dispose (GObject *object)
{
  WgBracketView *self = WG_BRACKET_VIEW (object);

  g_clear_object (&self->tournament);
  for (int i = 0; i < WG_MAX_PAIRINGS; i++)
    g_clear_pointer (&self->cards[i], gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (self), WG_TYPE_BRACKET_VIEW);
  G_OBJECT_CLASS (wg_bracket_view_parent_class)->dispose (object);
}

static void
wg_bracket_view_class_init (WgBracketViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_bracket_view_dispose;
  widget_class->get_request_mode = wg_bracket_view_get_request_mode;
  widget_class->measure = wg_bracket_view_measure;
  widget_class->size_allocate = wg_bracket_view_size_allocate;
  widget_class->snapshot = wg_bracket_view_snapshot;
  widget_class->focus = wg_bracket_view_focus;

  g_type_ensure (WG_TYPE_TROPHY);
  gtk_widget_class_set_css_name (widget_class, "bracket");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-bracket-view.ui");
  gtk_widget_class_bind_template_child (widget_class, WgBracketView, podium);
  gtk_widget_class_bind_template_child (widget_class, WgBracketView, champion);
}

static void
wg_bracket_view_init (WgBracketView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < WG_MAX_PAIRINGS; i++)
    {
      self->cards[i] = g_object_new (WG_TYPE_PAIRING_CARD, "visible", FALSE, NULL);
      gtk_widget_insert_before (self->cards[i], GTK_WIDGET (self), self->podium);
    }
}
