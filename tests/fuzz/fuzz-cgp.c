/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-fuzz.h"

void
wg_fuzz (const char *text, gsize size)
{
  wg_fuzz_play_position ("crossword", text);
}
