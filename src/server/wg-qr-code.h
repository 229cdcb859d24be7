/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Light modules that must be left on each side. */
#define WG_QR_CODE_MARGIN 4

typedef struct
{
  int size;
  guint8 modules[]; /* size × size, row by row; 1 is dark */
} WgQrCode;

/* NULL if @text is too long. Free it with g_free(). */
WgQrCode *wg_qr_code_new (const char *text);
