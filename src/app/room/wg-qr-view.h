/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A QR code: black on white in every style, with whole pixels to a module. */
#define WG_TYPE_QR_VIEW (wg_qr_view_get_type ())
G_DECLARE_FINAL_TYPE (WgQrView, wg_qr_view, WG, QR_VIEW, GtkWidget)

void wg_qr_view_set_text (WgQrView *self, const char *text);
