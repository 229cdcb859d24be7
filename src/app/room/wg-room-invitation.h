/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* How to join the app's room, and who has. It follows the room by itself, hides while there is
 * none, and scales with the font size. */
#define WG_TYPE_ROOM_INVITATION (wg_room_invitation_get_type ())
G_DECLARE_FINAL_TYPE (WgRoomInvitation, wg_room_invitation, WG, ROOM_INVITATION, GtkWidget)

/* Puts @widget under the text. */
void wg_room_invitation_append (WgRoomInvitation *self, GtkWidget *widget);
/* The address and the code, as a sentence to be heard; NULL while there is no room. */
char *wg_room_invitation_dup_sentence (void);
/* The same as a short line to be read; NULL also while the room is locked. */
char *wg_room_invitation_dup_line (void);
