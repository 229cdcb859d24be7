/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-qr-code.h"

#include <qrencode.h>

WgQrCode *
wg_qr_code_new (const char *text)
{
  QRcode *code = QRcode_encodeString (text, 0, QR_ECLEVEL_M, QR_MODE_8, TRUE);
  WgQrCode *self;
  gsize count;

  if (code == NULL)
    return NULL;

  count = (gsize) code->width * code->width;
  self = g_malloc (sizeof *self + count);
  self->size = code->width;
  /* The other bits say what each module is for. */
  for (gsize i = 0; i < count; i++)
    self->modules[i] = code->data[i] & 1;
  QRcode_free (code);
  return self;
}
