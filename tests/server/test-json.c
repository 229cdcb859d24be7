/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-allowance.h"
#include "wg-json.h"
#include "wg-request.h"

static void
test_any_text_comes_back (void)
{
  g_autoptr (GString) text = g_string_new ("Å🎲</script>\\u0041");
  g_autoptr (GString) json = wg_json_new_message ("ping");
  g_auto (WgRequest) request = { 0 };
  const char *read = NULL;

  for (int c = 1; c < 128; c++)
    g_string_append_c (text, (char) c);
  wg_json_add_int (json, "seq", 1);
  wg_json_add_string (json, "text", text->str);
  wg_json_end_object (json);

  g_assert_true (wg_request_parse (&request, json->str, json->len, NULL));
  g_assert_true (wg_request_get_string (&request, "text", &read, NULL));
  g_assert_cmpstr (read, ==, text->str);
}

/* Whatever a message is damaged into, it is read as text or refused. */
static void
test_damaged_messages (void)
{
  static const char sound[] =
      "{\"type\":\"input\",\"seq\":1,\"input\":\"drop\",\"names\":[\"\\ud83c\\udfb2\\n\"],"
      "\"from\":{\"zone\":\"rack\",\"index\":1},\"place\":{\"zone\":\"board\",\"index\":12}}";
  static const char damage[] = "{}[]\"':,\\u0d8-.e/* x\n";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_read = 0;

  for (int round = 0; round < 20000; round++)
    {
      g_autofree char *text = g_strdup (sound);
      g_auto (WgRequest) request = { 0 };
      g_auto (GStrv) names = NULL;
      g_autoptr (GError) error = NULL;
      WgInput input;

      for (int i = 0; i <= round % 3; i++)
        text[g_rand_int_range (rand, 0, sizeof sound - 1)] =
            damage[g_rand_int_range (rand, 0, sizeof damage - 1)];
      if (!wg_request_parse (&request, text, sizeof sound - 1, &error)
          || !wg_request_get_input (&request, 16, &input, &error)
          || (names = wg_request_dup_strings (&request, "names", &error)) == NULL)
        {
          g_assert_error (error, WG_DENIAL, WG_DENIAL_BAD_MESSAGE);
          continue;
        }
      n_read++;
      g_assert_cmpint (input.place.index, <, 16);
      g_assert_true (names[0] == NULL || g_utf8_validate (names[0], -1, NULL));
    }
  g_assert_cmpint (n_read, >, 0);
}

static void
test_allowance_refills (void)
{
  WgAllowance allowance = { .burst = 10, .per_second = 2 };
  const gint64 second = G_USEC_PER_SEC;

  g_assert_true (wg_allowance_spend (&allowance, 10, second));
  g_assert_false (wg_allowance_spend (&allowance, 1, second));
  g_assert_false (wg_allowance_spend (&allowance, 3, 2 * second));
  g_assert_true (wg_allowance_spend (&allowance, 2, 2 * second));
  g_assert_cmpfloat (wg_allowance_get_left (&allowance, 100 * second), ==, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/any-text-comes-back", test_any_text_comes_back);
  g_test_add_func ("/json/damaged-messages", test_damaged_messages);
  g_test_add_func ("/json/allowance-refills", test_allowance_refills);
  return g_test_run ();
}
