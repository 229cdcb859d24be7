/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-reader-view.h"
#include "wg-screen.h"

/* The play page in words: it speaks the screen's cues, takes what is typed in the move box, and
 * gives the page the action group "ask" with a question for each key. */
#define WG_TYPE_CONVERSATION (wg_conversation_get_type ())
G_DECLARE_FINAL_TYPE (WgConversation, wg_conversation, WG, CONVERSATION, GObject)

/* They must outlive it. */
typedef struct
{
  GtkWidget *page;
  GtkWidget *board;
  GtkEntry *move_box;
  WgReaderView *reader;
} WgConversationParts;

WgConversation *wg_conversation_new (WgScreen *screen, const WgConversationParts *parts);

/* Says how the game stands. A first game also tells how to ask for the rules. */
void wg_conversation_greet (WgConversation *self, gboolean is_first_game);
/* Moves the focus to the move box, with @text in it, until something is entered there. */
gboolean wg_conversation_begin_command (WgConversation *self, const char *text);
/* Without room for it, the move box shows only while it has the focus. */
void wg_conversation_set_has_room (WgConversation *self, gboolean has_room);
