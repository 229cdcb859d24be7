/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* What libadwaita 1.2's rows lack. */

/* What a screen reader says for @widget, in place of the labels that it is tied to. */
void wg_row_set_speech (gpointer widget, const char *name, const char *description);
/* Has a screen reader say the row's title, and its subtitle or chosen item, now and later. */
void wg_row_make_spoken (AdwActionRow *row);
/* Has the subtitle wrap where room is short, rather than the chosen item be cut. */
void wg_row_keep_choice_whole (AdwComboRow *row);
/* Gives @row a switch, which takes the focus in its place. */
GtkSwitch *wg_row_add_switch (AdwActionRow *row);
/* Removes all rows. */
void wg_rows_clear (GtkListBox *list);
