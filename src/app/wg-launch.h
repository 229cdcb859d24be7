/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-application.h"
#include "wg-flags.h"

/* What the command line asks for. */
typedef struct
{
  WgFlags flags;
  GStrv files;
  char *listen;
  gboolean shows_version;
  gboolean uses_tv;
  WgMatch *match; /* what the flags deal */
} WgLaunch;

/* Needs no display. It deals the game too, as only that proves a position or a word list good. */
gboolean wg_launch_parse (WgLaunch *self, char **argv, GError **error);
/* Hands it to @app, which is registered and may stand for one that was running already. */
void wg_launch_perform (WgLaunch *self, WgApplication *app);
void wg_launch_clear (WgLaunch *self);

/* Flags by their names: the parameter of "app.deal" and, as text, the hint of a file to open. */
#define WG_LAUNCH_FLAGS_TYPE "a{say}"
void wg_launch_unpack_flags (GVariant *packed, WgFlags *flags);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WgLaunch, wg_launch_clear)
