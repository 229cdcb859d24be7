/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-luck.h"

#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>

GRand *
wg_luck_new (const char *seed, GError **error)
{
  guint64 number = 0;

  if (seed == NULL)
    return g_rand_new ();
  if (!g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &number, NULL))
    {
      g_autofree char *excerpt = wg_text_excerpt (seed);

      g_set_error (error, WG_ERROR, WG_ERROR_INVALID,
                   _ ("The seed must be a whole number from 0 to 18446744073709551615, not “%s”."),
                   excerpt);
      return NULL;
    }
  return g_rand_new_with_seed_array ((guint32[]){ (guint32) number, (guint32) (number >> 32) }, 2);
}

/* GRand is the Mersenne Twister, whose numbers GLib keeps the same on every platform. */
GRand *
wg_luck_new_daily (WgDay day, int round)
{
  return g_rand_new_with_seed_array ((guint32[]){ day, round }, 2);
}
