/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-square.h"

static void
test_names (void)
{
  WgSquareName centre = wg_square_name (112, 15);
  WgSquareName last = wg_square_name (224, 15);
  WgSquareName second_row = wg_square_notation (7, 5);

  g_assert_cmpstr (centre.text, ==, "H8");
  g_assert_cmpstr (last.text, ==, "O15");
  g_assert_cmpstr (second_row.text, ==, "c2");
}

static void
test_round_trip (void)
{
  for (int size = 4; size <= 15; size++)
    for (int cell = 0; cell < size * size; cell++)
      {
        int from_name = WG_NO_CELL, from_notation = WG_NO_CELL;

        g_assert_true (wg_square_parse (wg_square_name (cell, size).text, size, &from_name, NULL));
        g_assert_true (
            wg_square_parse (wg_square_notation (cell, size).text, size, &from_notation, NULL));
        g_assert_cmpint (from_name, ==, cell);
        g_assert_cmpint (from_notation, ==, cell);
      }
}

static void
test_refusals (void)
{
  static const char *const texts[] = {
    "", "a", "1", "1a", "a0", "a6", "f1", "a-1", "a+1", "a 1", "a1 ", "å1", "\xFF", "a4294967297",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      int cell = WG_NO_CELL;

      g_assert_false (wg_square_parse (texts[i], 5, &cell, &error));
      g_assert_cmpint (cell, ==, WG_NO_CELL);
      g_assert_error (error, WG_ERROR, WG_ERROR_INVALID);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_true (g_str_has_suffix (error->message, "from A1 to E5."));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/square/names", test_names);
  g_test_add_func ("/square/round-trip", test_round_trip);
  g_test_add_func ("/square/refusals", test_refusals);
  return g_test_run ();
}
