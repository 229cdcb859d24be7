/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Where the parts of a WgTableView go. It measures widgets, and changes none. */

typedef enum
{
  WG_TABLE_BOARD,
  WG_TABLE_PLAYERS,
  WG_TABLE_LOG,
  WG_TABLE_UNSEEN,
  WG_TABLE_DOCK,
  WG_TABLE_RESULT,
  WG_TABLE_FAR_PLAYERS,
  WG_TABLE_FAR_DOCK,
  WG_TABLE_DEFINITION,
  WG_TABLE_N_PARTS
} WgTablePart;

typedef struct
{
  GtkWidget *const *widgets; /* by WgTablePart; all but the board may be NULL or hidden */
  float em;
} WgTableParts;

typedef struct
{
  GdkRectangle places[WG_TABLE_N_PARTS]; /* left to right; empty for a part that is not shown */
  gboolean fits_unseen;
} WgTablePlan;

/* The plan, wide or narrow, with the larger board. */
WgTablePlan wg_table_parts_plan (const WgTableParts *self, int width, int height);
int wg_table_parts_measure_minimum (const WgTableParts *self, GtkOrientation orientation);
