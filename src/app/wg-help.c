/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-help.h"

#include "wg-compat.h"
#include "wg-config.h"
#include "wg-paths.h"

#include <glib/gi18n.h>

#define DOCUMENT "wordgrid"

static char *
find_manual (void)
{
  for (const char *const *language = g_get_language_names (); *language != NULL; language++)
    {
      g_autofree char *installed = g_build_filename ("help", *language, DOCUMENT, NULL);
      g_autofree char *built = g_build_filename ("help", *language, NULL);
      g_autofree char *folder = wg_paths_find (installed, built);

      if (g_file_test (folder, G_FILE_TEST_IS_DIR))
        return g_steal_pointer (&folder);
    }
  return NULL;
}

/* Whether a "help:" address leads to @folder. */
static gboolean
is_searched (const char *folder)
{
  for (const char *const *data = g_get_system_data_dirs (); *data != NULL; data++)
    {
      g_autofree char *help = g_build_filename (*data, "help", G_DIR_SEPARATOR_S, NULL);

      if (g_str_has_prefix (folder, help))
        return TRUE;
    }
  return FALSE;
}

static gboolean
can_open (const char *uri)
{
  g_autoptr (GAppInfo) viewer = g_app_info_get_default_for_uri_scheme (g_uri_peek_scheme (uri));

  /* A sandbox cannot see the desktop's programs. */
  return viewer != NULL || g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

void
wg_help_show (GtkWindow *parent)
{
  g_autofree char *folder = find_manual ();
  g_autofree char *uri =
      folder == NULL || is_searched (folder)
          ? g_strdup ("help:" DOCUMENT)
          : g_uri_join (G_URI_FLAGS_NONE, "ghelp", NULL, NULL, -1, folder, NULL, NULL);

  if (can_open (uri))
    wg_compat_open_uri (parent, uri);
  else
    wg_compat_alert (parent, _ ("Help Cannot Be Shown"),
                     _ ("It needs GNOME’s help viewer. Install the package “yelp”."));
}

void
wg_help_show_about (GtkWindow *parent)
{
  wg_compat_show_about (
      parent, "application-name", _ ("WordGrid"), "application-icon", WG_APP_ID, "version",
      WG_VERSION, "developer-name", _ ("The WordGrid contributors"), "license-type",
      GTK_LICENSE_GPL_3_0, "comments",
      _ ("Two word games. In Clash you trace words to win a grid of letters; in Crossword you "
         "build words from a rack of tiles.\n\n"
         "The sources of the words, and their licences, are under Word List Credits in the main "
         "menu."),
      /* Translators: your name, and any others' on lines of their own. */
      "translator-credits", _ ("translator-credits"), NULL);
}
