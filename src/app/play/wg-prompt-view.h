/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <adwaita.h>

/* A scene's question, over the dimmed table; hidden while there is none.
 * Signal: "input" (const WgInput *), for what is typed at it. */
#define WG_TYPE_PROMPT_VIEW (wg_prompt_view_get_type ())
G_DECLARE_FINAL_TYPE (WgPromptView, wg_prompt_view, WG, PROMPT_VIEW, AdwBin)

void wg_prompt_view_set_scene (WgPromptView *self, const WgScene *scene);
