/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-table-plan.h"

#include "wg-scoreboard.h"
#include "wg-widget-util.h"

/* In ems. */
#define MIN_SIDE 20
#define MAX_SIDE 28
#define MIN_FACING_SIDE 15
#define MIN_LOG 6
#define UNSEEN_HEIGHT 9
#define MIN_RESULT 11

/* In pixels. */
#define NARROW_PAD 6
#define NARROWEST 360
#define MAX_MIN_HEIGHT 530 /* leaves a window that fits a screen 600 high */

static gboolean
has (const WgTableParts *self, WgTablePart part)
{
  return self->widgets[part] != NULL && gtk_widget_should_layout (self->widgets[part]);
}

static int
ems (const WgTableParts *self, float count)
{
  return (int) (count * self->em);
}

static int
measure_players (const WgTableParts *self, WgTablePart part, int width, gboolean is_strip)
{
  if (!has (self, part))
    return 0;
  return wg_scoreboard_measure_height (WG_SCOREBOARD (self->widgets[part]), width, is_strip);
}

/* Both halves of a face-to-face table get the same room, so that the board stays put. */
static int
measure_dock (const WgTableParts *self, int width)
{
  if (self->widgets[WG_TABLE_DOCK] == NULL)
    return 0;
  return MAX (wg_widget_get_natural_height (self->widgets[WG_TABLE_DOCK], width),
              wg_widget_get_natural_height (self->widgets[WG_TABLE_FAR_DOCK], width));
}

/* The far half is the near one turned about the middle. */
static void
mirror_far_half (WgTablePlan *plan, int width, int height)
{
  const WgTablePart pairs[][2] = { { WG_TABLE_FAR_PLAYERS, WG_TABLE_PLAYERS },
                                   { WG_TABLE_FAR_DOCK, WG_TABLE_DOCK } };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      GdkRectangle near = plan->places[pairs[i][1]];

      plan->places[pairs[i][0]] =
          (GdkRectangle){ width - near.x - near.width, height - near.y - near.height, near.width,
                          near.height };
    }
}

/* The board, with a column beside it, or one on each side when face to face. */
static WgTablePlan
plan_wide (const WgTableParts *self, int width, int height)
{
  int n_sides = has (self, WG_TABLE_FAR_DOCK) ? 2 : 1, pad = ems (self, 0.9F),
      gap = ems (self, 1.2F);
  int min_side = ems (self, n_sides == 2 ? MIN_FACING_SIDE : MIN_SIDE);
  int board = MIN (height - 2 * pad, width - 2 * pad - n_sides * (min_side + gap));
  int side = MIN ((width - 2 * pad - board) / n_sides - gap, ems (self, MAX_SIDE));
  int left = (width - board + (n_sides == 2 ? 0 : -side - gap)) / 2, x = left + board + gap;
  int players = measure_players (self, WG_TABLE_PLAYERS, side, FALSE),
      dock = measure_dock (self, side);
  int column = CLAMP (MAX (board, players + dock + ems (self, 2 * MIN_LOG)), 0, height - 2 * pad);
  int top = (height - column) / 2, log = column - players - dock - 2 * pad;
  WgTablePlan plan = { 0 };

  if (players + dock > column)
    return plan;
  plan.places[WG_TABLE_BOARD] = (GdkRectangle){ left, (height - board) / 2, board, board };
  plan.places[WG_TABLE_RESULT] = (GdkRectangle){ x, top, side, column };
  plan.places[WG_TABLE_PLAYERS] = (GdkRectangle){ x, top, side, players };
  plan.places[WG_TABLE_DOCK] = (GdkRectangle){ x, top + column - dock, side, dock };
  if (n_sides == 2)
    {
      plan.places[WG_TABLE_PLAYERS].y = plan.places[WG_TABLE_DOCK].y - players - NARROW_PAD;
      mirror_far_half (&plan, width, height);
    }
  else if (log >= ems (self, MIN_LOG))
    plan.places[WG_TABLE_LOG] = (GdkRectangle){ x, top + players + pad, side, log };
  return plan;
}

/* What a narrow table of @width needs besides the board. */
static int
measure_around_board (const WgTableParts *self, int width)
{
  int half = measure_players (self, WG_TABLE_PLAYERS, width, TRUE) + measure_dock (self, width)
             + NARROW_PAD;

  if (has (self, WG_TABLE_RESULT))
    return ems (self, MIN_RESULT) + 3 * NARROW_PAD;
  return (has (self, WG_TABLE_FAR_DOCK) ? 2 : 1) * half + 2 * NARROW_PAD;
}

/* Scores, board and dock, one above the other. */
static WgTablePlan
plan_narrow (const WgTableParts *self, int width, int height)
{
  int inner = MIN (width - 2 * NARROW_PAD, MAX (height * 2 / 3, ems (self, MAX_SIDE)));
  int x = (width - inner) / 2, spare = height - measure_around_board (self, inner);
  int board = MIN (width - 2 * NARROW_PAD,
                   has (self, WG_TABLE_RESULT) ? MIN (spare, height * 9 / 20) : spare);
  int players = measure_players (self, WG_TABLE_PLAYERS, inner, TRUE),
      dock = measure_dock (self, inner);
  int y = NARROW_PAD;
  WgTablePlan plan = { 0 };

  board = MAX (board, wg_widget_get_min_width (self->widgets[WG_TABLE_BOARD]));
  spare = MAX (spare - board, 0);
  plan.places[WG_TABLE_DOCK] = (GdkRectangle){ x, height - NARROW_PAD - dock, inner, dock };
  plan.places[WG_TABLE_PLAYERS] = (GdkRectangle){ x, y, inner, players };

  if (has (self, WG_TABLE_RESULT))
    plan.places[WG_TABLE_RESULT] =
        (GdkRectangle){ x, board + 2 * y, inner, height - board - 3 * y };
  else if (has (self, WG_TABLE_FAR_DOCK))
    {
      plan.places[WG_TABLE_PLAYERS].y = plan.places[WG_TABLE_DOCK].y - players;
      mirror_far_half (&plan, width, height);
      y = (height - board) / 2;
    }
  else if (spare >= ems (self, MIN_LOG) + 2 * NARROW_PAD)
    {
      y += players + NARROW_PAD;
      plan.places[WG_TABLE_LOG] =
          (GdkRectangle){ x, y + board + 2 * NARROW_PAD, inner, spare - 2 * NARROW_PAD };
    }
  else
    y += players + NARROW_PAD + spare / 2;
  plan.places[WG_TABLE_BOARD] = (GdkRectangle){ (width - board) / 2, y, board, board };
  return plan;
}

/* The unseen tiles take the foot of the log's place. Returns whether they would fit there. */
static gboolean
plan_unseen (const WgTableParts *self, WgTablePlan *plan)
{
  GdkRectangle *log = &plan->places[WG_TABLE_LOG];
  int height, min_log = 0;

  if (log->height < ems (self, UNSEEN_HEIGHT))
    return FALSE;
  if (!has (self, WG_TABLE_UNSEEN))
    return TRUE;
  height = wg_widget_get_natural_height (self->widgets[WG_TABLE_UNSEEN], log->width);
  plan->places[WG_TABLE_UNSEEN] =
      (GdkRectangle){ log->x, log->y + log->height - height, log->width, height };
  log->height -= height + ems (self, 0.6F);
  gtk_widget_measure (self->widgets[WG_TABLE_LOG], GTK_ORIENTATION_VERTICAL, -1, &min_log, NULL,
                      NULL, NULL);
  if (log->height < min_log)
    {
      plan->places[WG_TABLE_UNSEEN].y = log->y;
      *log = (GdkRectangle){ 0 };
    }
  return TRUE;
}

/* A definition covers the log's oldest moves, or the players too, if they have room for it.
 * Otherwise it keeps to the edge of the board that its own alignment chooses. */
static void
plan_definition (const WgTableParts *self, WgTablePlan *plan, gboolean is_wide)
{
  GdkRectangle room = plan->places[WG_TABLE_LOG], board = plan->places[WG_TABLE_BOARD];
  int height, width;

  if (!has (self, WG_TABLE_DEFINITION))
    return;
  height = wg_widget_get_natural_height (self->widgets[WG_TABLE_DEFINITION], room.width);
  if (has (self, WG_TABLE_LOG) && room.width > 0
      && height <= room.y + room.height - (is_wide ? plan->places[WG_TABLE_PLAYERS].y : room.y))
    {
      room.y += room.height - height;
      room.height = height;
      plan->places[WG_TABLE_DEFINITION] = room;
      return;
    }
  width = MIN (MAX (board.width, is_wide ? 0 : plan->places[WG_TABLE_DOCK].width),
               ems (self, MAX_SIDE));
  room =
      (GdkRectangle){ board.x + (board.width - width) / 2, is_wide ? board.y : NARROW_PAD, width };
  room.height = board.y + board.height - room.y;
  plan->places[WG_TABLE_DEFINITION] = room;
}

WgTablePlan
wg_table_parts_plan (const WgTableParts *self, int width, int height)
{
  WgTablePlan wide = plan_wide (self, width, height), narrow = plan_narrow (self, width, height);
  /* A column is worth a slightly smaller board, as it holds the log. */
  gboolean is_wide = wide.places[WG_TABLE_BOARD].width
                     >= MAX (narrow.places[WG_TABLE_BOARD].width * 9 / 10,
                             wg_widget_get_min_width (self->widgets[WG_TABLE_BOARD]));
  WgTablePlan plan = is_wide ? wide : narrow;

  plan_definition (self, &plan, is_wide);
  plan.fits_unseen = plan_unseen (self, &plan);
  return plan;
}

int
wg_table_parts_measure_minimum (const WgTableParts *self, GtkOrientation orientation)
{
  int board = wg_widget_get_min_width (self->widgets[WG_TABLE_BOARD]);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return board + 2 * NARROW_PAD;
  return MIN (board + measure_around_board (self, NARROWEST - 2 * NARROW_PAD), MAX_MIN_HEIGHT);
}
