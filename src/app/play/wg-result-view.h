/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <gtk/gtk.h>

/* Who won and how, beside the final board. */
#define WG_TYPE_RESULT_VIEW (wg_result_view_get_type ())
G_DECLARE_FINAL_TYPE (WgResultView, wg_result_view, WG, RESULT_VIEW, GtkBox)

/* @coins is what the round earned. */
void wg_result_view_set_scene (WgResultView *self, WgScene *scene, int coins);
/* The one button to show once the match is over, in place of Rematch and the evening's tally. */
void wg_result_view_set_onward (WgResultView *self, const char *label, const char *detailed_action);
/* For an audience, which has no way on to offer. */
void wg_result_view_make_passive (WgResultView *self);
/* A few words under the match's result, from the next scene on. */
void wg_result_view_set_remark (WgResultView *self, const char *remark);
