/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-catalogue.h"
#include "wg-test-library.h"

#include <json-glib/json-glib.h>
#include <unistd.h>

/* Returns the path of the compiled file. */
static char *
compile (const char *folder, const char *locale, const char *endianness)
{
  g_autofree char *inner = g_build_filename (folder, locale, "LC_MESSAGES", NULL);
  char *path = g_build_filename (inner, "wordgrid.mo", NULL);
  const char *command[] = {
    "msgfmt", endianness, "-o", path, g_test_get_filename (G_TEST_DIST, "server", "sv.po", NULL),
    NULL
  };
  int status = -1;

  g_mkdir_with_parents (inner, 0700);
  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                NULL);
  g_assert_cmpint (status, ==, 0);
  return path;
}

static void
test_read (gconstpointer endianness)
{
  g_autofree char *folder = wg_library_build_path ("locale");
  g_autofree char *path = compile (folder, "sv_FI", endianness);
  g_autoptr (GBytes) text = wg_catalogue_read (folder, "sv-FI");
  g_autoptr (JsonNode) found = json_from_string (g_bytes_get_data (text, NULL), NULL);
  g_autoptr (JsonNode) wanted =
      json_from_string ("{\"language\":\"sv-FI\",\"messages\":{\"Join\":\"Gå med\","
                        "\"%d tile\":[\"%d bricka\",\"%d brickor\"],\"choice\\u0004Off\":\"Av\"}}",
                        NULL);
  GStatBuf info = { 0 };

  g_assert_true (json_node_equal (found, wanted));
  g_assert_null (wg_catalogue_read (folder, "de"));
  g_assert_null (wg_catalogue_read (folder, "./sv_FI"));

  g_stat (path, &info);
  for (off_t size = info.st_size - 1; size >= 0; size--)
    {
      g_assert_no_errno (truncate (path, size));
      g_assert_null (wg_catalogue_read (folder, "sv-FI"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/catalogue/little-endian", "--endianness=little", test_read);
  g_test_add_data_func ("/catalogue/big-endian", "--endianness=big", test_read);
  return run_with_own_library ();
}
