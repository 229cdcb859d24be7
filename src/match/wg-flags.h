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

typedef enum
{
  WG_FLAG_WITH_GAME = 1 << 0,   /* "wordgrid --game" takes it */
  WG_FLAG_WITH_RECORD = 1 << 1, /* and so does "wordgrid FILE.gcg" */
  WG_FLAG_COMMON = 1 << 2,      /* every command of wordgrid-cli takes it, not only "play" */
} WgFlagUses;

/* One field of WgFlags, and all that the programs know of it. */
typedef struct
{
  const char *name;
  glong offset;
  const char *option; /* the key of the game's option that it sets, if any */
  WgFlagUses uses;
  const char *value;    /* for --help; NULL for the word languages */
  const char *help;     /* untranslated */
  const char *app_help; /* in its place, where wordgrid has more to say */
} WgFlag;

/* Ends with a NULL name. */
extern const WgFlag wg_flag_table[];

const char *wg_flags_get (const WgFlags *self, const WgFlag *flag);
void wg_flags_set (WgFlags *self, const WgFlag *flag, const char *value);
gboolean wg_flags_are_empty (const WgFlags *self);
/* Has @context fill @self in, from the flags that wordgrid takes or else from all. */
void wg_flags_add_to_context (WgFlags *self, GOptionContext *context, gboolean is_app);

WgSetup *wg_flags_to_setup (const WgFlags *self, GError **error);
void wg_flags_clear (WgFlags *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WgFlags, wg_flags_clear)
