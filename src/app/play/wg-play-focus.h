/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-dock.h"

/* Where the keyboard is on the play page. The focus moves only when a question comes or goes, or
 * when what held it is gone, since a screen reader speaks of every move. It emits "ready" for a key
 * that uncovers the rack. */
#define WG_TYPE_PLAY_FOCUS (wg_play_focus_get_type ())
G_DECLARE_FINAL_TYPE (WgPlayFocus, wg_play_focus, WG, PLAY_FOCUS, GObject)

/* They must outlive it. */
typedef struct
{
  GtkWidget *page;
  GtkWidget *table;
  GtkWidget *board;
  WgDock *dock;
  GtkWidget *prompt;
  GtkWidget *reader;
} WgPlayFocusParts;

WgPlayFocus *wg_play_focus_new (const WgPlayFocusParts *parts);

/* Gives the focus to the question, or else to Ready, or else to the board. */
gboolean wg_play_focus_grab (WgPlayFocus *self);
/* Call these before and after the parts are given a new scene. */
void wg_play_focus_begin_change (WgPlayFocus *self);
void wg_play_focus_end_change (WgPlayFocus *self);
