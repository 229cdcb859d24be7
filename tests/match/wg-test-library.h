/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-library.h"
#include "wg-test-support.h"

#include <glib/gstdio.h>

/* Gives the library a folder of its own. G_TEST_OPTION_ISOLATE_DIRS would, but it leaks. */
static inline int
run_with_own_library (void)
{
  g_autofree char *folder = g_dir_make_tmp ("wordgrid-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, folder);
  status = g_test_run ();
  remove_tree (folder);
  return status;
}

/* For g_test_add_data_func(), with the test function as the data. */
static inline void
run_in_empty_library (gconstpointer test)
{
  g_autofree char *folder = wg_library_build_path ("");

  remove_tree (folder);
  ((GTestFunc) test) ();
}
