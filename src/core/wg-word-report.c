/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-report.h"

#include "wg-text.h"

#include <glib/gi18n.h>

WgWordReport *
wg_word_report_new (void)
{
  WgWordReport *self = g_new0 (WgWordReport, 1);

  for (int flaw = 0; flaw < WG_N_FLAWS; flaw++)
    self->flawed[flaw].entries = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
wg_word_report_free (WgWordReport *self)
{
  for (int flaw = 0; flaw < WG_N_FLAWS; flaw++)
    g_ptr_array_unref (self->flawed[flaw].entries);
  g_free (self);
}

void
wg_word_report_add (WgWordReport *self, WgFlaw flaw, const char *entry)
{
  if (self->flawed[flaw].count++ < WG_MAX_LEFT_OUT_NAMED)
    g_ptr_array_add (self->flawed[flaw].entries, wg_text_excerpt (entry));
}

int
wg_word_report_count_left_out (const WgWordReport *self)
{
  int count = 0;

  for (int flaw = 0; flaw < WG_N_FLAWS; flaw++)
    count += flaw != WG_FLAW_ACCENTED ? self->flawed[flaw].count : 0;
  return count;
}

char *
wg_word_report_explain (const WgWordReport *self, WgFlaw flaw)
{
  int count = self->flawed[flaw].count;

  if (flaw == WG_FLAW_TOO_SHORT)
    return g_strdup_printf (
        ngettext ("%d is shorter than 2 letters", "%d are shorter than 2 letters", count), count);
  if (flaw == WG_FLAW_TOO_LONG)
    return g_strdup_printf (
        ngettext ("%d is longer than 15 letters", "%d are longer than 15 letters", count), count);
  if (flaw == WG_FLAW_CAPTION)
    return g_strdup_printf (
        ngettext ("%d looks like a title or a total", "%d look like a title or a total", count),
        count);
  if (flaw == WG_FLAW_ACCENTED)
    return g_strdup_printf (
        ngettext ("%d word was taken without its accents, which this word language lacks",
                  "%d words were taken without their accents, which this word language lacks",
                  count),
        count);
  return g_strdup_printf (ngettext ("%d has a character that is on no tile",
                                    "%d have a character that is on no tile", count),
                          count);
}

char *
wg_word_report_name_entries (const WgWordReport *self, WgFlaw flaw, int limit)
{
  const GPtrArray *entries = self->flawed[flaw].entries;
  int n_named = MIN ((int) entries->len, limit);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_named; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", (const char *) entries->pdata[i]);
  if (n_named < self->flawed[flaw].count)
    g_string_append (text, ", …");
  return g_string_free (text, FALSE);
}
