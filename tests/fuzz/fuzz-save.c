/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-fuzz.h"

void
wg_fuzz (const char *text, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (WgRecord) record = wg_record_parse (bytes, &error);

  if (record != NULL)
    wg_fuzz_use_game (record);
  else
    wg_fuzz_check_error (error);
}
