/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-flags.h"

typedef enum
{
  WG_EXIT_DONE = 0,
  WG_EXIT_NO = 1,
  WG_EXIT_BAD_INPUT = 2,
} WgExit;

typedef struct
{
  char *listen;
  char *folder;
  char *public_url;
  char *proxy;
  char *certificate;
  char *key;
  char *max_rooms;
  char *expire;
  char *ping;
} WgServeFlags;

/* A parsed command line. An option that was not given is NULL. */
typedef struct
{
  WgFlags flags;
  WgServeFlags serve;
  char *count;
  char *daily;
  char *save;
  char *millis;
  char *bots;
  char *games;
  char *threads;
  gboolean family;
  gboolean house_words;
  gboolean summary;
  char **arguments; /* what follows the command's name; never NULL */
} WgCli;

/* A command sets @error if, and only if, it has a cause to print. */
typedef WgExit (*WgCommandFunc) (const WgCli *cli, GError **error);

/* Says on standard error which entries of a user's list were left out or lost accents, if any. */
void wg_cli_note_left_out (const WgWordList *words);
/* @fallback is the list to use if the options name none. */
WgWordList *wg_cli_open_words (const WgCli *self, const char *fallback, GError **error);
gboolean wg_cli_get_golden (const WgCli *self, gboolean *golden, GError **error);
/* Gives 0, the level's own time, if the option is missing. */
gboolean wg_cli_get_millis (const WgCli *self, int *millis, GError **error);
/* Gives one for each core if the option is missing. */
gboolean wg_cli_get_threads (const WgCli *self, int *threads, GError **error);
gboolean wg_cli_check_bot (const WgGame *game, const char *level, GError **error);
/* Leaves @value alone if @text is NULL. */
gboolean
wg_cli_get_int (const char *option, const char *text, int min, int max, int *value, GError **error);

/* Reads a line of standard input, without its ending. NULL with no @error is the end.
 * After a line that is too long or not text, the next can still be read. */
char *wg_cli_read_line (GError **error);

/* Returns the answer to @fields, or NULL with a refusal or an error. */
typedef char *(*WgAnswerFunc) (GStrv fields, gpointer user_data, GError **error);

/* Answers each line of standard input with exactly one line. @shape, such as "POSITION⇥MOVE",
 * says how many tab-separated fields a request has. */
WgExit
wg_cli_answer_lines (const char *shape, WgAnswerFunc func, gpointer user_data, GError **error);
