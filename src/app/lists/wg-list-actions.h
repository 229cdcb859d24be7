/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-window.h"

/* win.word-lists; and win.keep-words, which a toast offers when the table has allowed a word. */
void wg_list_actions_add_to_window (WgWindow *window);
