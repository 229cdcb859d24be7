/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-figures.h"

static void
add (WgSum *sum, const WgResult *result)
{
  WgDay day = wg_day_of (result->ended);

  sum->first = sum->games == 0 ? day : MIN (sum->first, day);
  sum->last = MAX (sum->last, day);
  sum->games++;
  sum->wins += result->outcome == WG_OUTCOME_WON;
  sum->draws += result->outcome == WG_OUTCOME_DRAWN;
  if (result->is_whole)
    {
      sum->score += result->score;
      sum->rounds += result->rounds;
    }
}

void
wg_figures_work_out (WgFigures *self, const WgCareer *career, const WgGame *game)
{
  g_autoptr (GPtrArray) whole = g_ptr_array_new ();

  *self = (WgFigures){ 0 };
  for (guint i = 0; i < career->results->len; i++)
    {
      WgResult *result = career->results->pdata[i];

      if (result->game != game)
        continue;
      add (&self->all, result);
      for (int word = 0; word < result->best.count; word++)
        wg_best_words_offer (&self->best, result->best.words[word]);
      if (result->is_whole)
        g_ptr_array_add (whole, result);
    }

  self->n_points = (int) MIN (whole->len, WG_MAX_TREND_POINTS);
  for (guint i = 0; i < whole->len; i++)
    add (&self->trend[(gint64) i * self->n_points / whole->len], whole->pdata[i]);
}

WgSum
wg_figures_against (const WgCareer *career, const WgGame *game, const WgChoice *rival)
{
  WgSum sum = { 0 };

  for (guint i = 0; i < career->results->len; i++)
    {
      const WgResult *result = career->results->pdata[i];

      if (result->game == game && result->rival == rival)
        add (&sum, result);
    }
  return sum;
}

double
wg_sum_get_average (const WgSum *self)
{
  return (double) self->score / (double) self->rounds;
}
