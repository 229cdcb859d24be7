/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-setup.h"

/* What both programs' command lines can say about a new game. Each may be NULL. */
typedef struct
{
  char *game;
  char *position;
  char *seed;
  char *bot;
  char *lang;
  char *list;
  char *words;
  char *size;
  char *golden;
  char *players; /* names, joined by commas */
} WgFlags;

WgSetup *wg_flags_to_setup (const WgFlags *self, GError **error);
void wg_flags_clear (WgFlags *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WgFlags, wg_flags_clear)
