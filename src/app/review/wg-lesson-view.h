/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-reviewer.h"

#include <gtk/gtk.h>

/* The card of one turn in a review: the verdict, the rack and the moves. It holds the focus under a
 * name that never changes, so that a step is spoken once. Signal: "move-chosen" (index). */
#define WG_TYPE_LESSON_VIEW (wg_lesson_view_get_type ())
G_DECLARE_FINAL_TYPE (WgLessonView, wg_lesson_view, WG, LESSON_VIEW, GtkWidget)

void wg_lesson_view_set_lesson (WgLessonView *self, const WgLesson *lesson);
void wg_lesson_view_set_is_miss (WgLessonView *self, gboolean is_miss);
/* Scrolls whatever holds the card until move @index is in sight. */
void wg_lesson_view_reveal_move (WgLessonView *self, int index);
