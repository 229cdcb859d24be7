/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Text to go through line by line, with speech or on a braille display, over the dimmed table.
 * It is hidden until shown, and gives the focus back to where it was. Signal: "closed". */
#define WG_TYPE_READER_VIEW (wg_reader_view_get_type ())
G_DECLARE_FINAL_TYPE (WgReaderView, wg_reader_view, WG, READER_VIEW, AdwBin)

/* The caret starts on the first line, or else on the last. */
void wg_reader_view_show (WgReaderView *self, const char *title, const char *text, gboolean at_end);
void wg_reader_view_close (WgReaderView *self);
