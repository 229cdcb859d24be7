/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-bracket.h"

#include <adwaita.h>

/* Who is to play in a new tournament, and with which words. Its button is "tournament.draw". */
#define WG_TYPE_ENTRY_FORM (wg_entry_form_get_type ())
G_DECLARE_FINAL_TYPE (WgEntryForm, wg_entry_form, WG, ENTRY_FORM, AdwBin)

/* Begins with the players and words of @last, which may be NULL. */
GtkWidget *wg_entry_form_new (const WgBracket *last);
/* Draws a bracket, or else puts the focus on the entry that is at fault. */
WgBracket *wg_entry_form_draw (WgEntryForm *self, GError **error);
