/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <gtk/gtk.h>

/* 0xRRGGBB. */
typedef guint32 WgColour;

typedef struct
{
  WgColour face;
  WgColour edge; /* the tile's thickness */
  WgColour ink;
} WgFinish;

/* The colours of everything that is drawn to scale. Each ink is 4.5:1 or better on its face. */
typedef struct
{
  WgColour board;
  WgColour board_ink;
  WgFinish squares[WG_PREMIUM_STAR + 1];

  WgFinish free;
  WgFinish golden;
  WgFinish claimable[WG_MAX_SEATS];
  WgFinish owned[WG_MAX_SEATS];
  WgFinish locked[WG_MAX_SEATS];
  WgColour seats[WG_MAX_SEATS]; /* for lines and marks on the window's own background */

  WgFinish ivory;
  WgFinish pending;
  WgColour blank_ink;
  WgColour last_play;
  WgColour accent;
  WgColour gold;

  gboolean has_outlines; /* high contrast */
} WgPalette;

const WgPalette *wg_palette_get (gboolean is_dark, gboolean is_high_contrast);
/* The one that the desktop's style asks for. */
const WgPalette *wg_palette_get_current (void);
/* Redraws @widget whenever that changes. */
void wg_palette_follow (GtkWidget *widget);

GdkRGBA wg_colour_to_rgba (WgColour colour, float alpha);
