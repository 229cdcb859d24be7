/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Of each kind. */
#define WG_MAX_LEFT_OUT_NAMED 500

/* Why an entry of a user's file is not taken as it stands. */
typedef enum
{
  WG_FLAW_FOREIGN, /* it has something that is no letter of the language */
  WG_FLAW_TOO_SHORT,
  WG_FLAW_TOO_LONG,
  WG_FLAW_CAPTION,  /* the line is a title, or a table's total */
  WG_FLAW_ACCENTED, /* alone among these it is taken, without accents that the language lacks */
  WG_N_FLAWS
} WgFlaw;

/* What became of a file's entries. */
typedef struct
{
  int n_taken; /* different words */
  int n_repeated;
  struct
  {
    int count;
    GPtrArray *entries; /* the first of them, as written but safe to show */
  } flawed[WG_N_FLAWS];
} WgWordReport;

WgWordReport *wg_word_report_new (void);
void wg_word_report_free (WgWordReport *self);

void wg_word_report_add (WgWordReport *self, WgFlaw flaw, const char *entry);
int wg_word_report_count_left_out (const WgWordReport *self);
/* "2 entries are shorter than two letters" */
char *wg_word_report_explain (const WgWordReport *self, WgFlaw flaw);
/* At most @limit of them, with commas between. */
char *wg_word_report_name_entries (const WgWordReport *self, WgFlaw flaw, int limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgWordReport, wg_word_report_free)
