/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-help.h"

#include "wg-compat.h"
#include "wg-config.h"
#include "wg-paths.h"

#include <glib/gi18n.h>
#include <string.h>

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

/* An address for @folder, which may need @context to be understood. */
static char *
make_address (const char *folder, GAppLaunchContext *context)
{
  g_autofree char *direct = NULL, *data = NULL, *usual = NULL, *search_path = NULL;

  if (folder == NULL || is_searched (folder))
    return g_strdup ("help:" DOCUMENT);

  direct = g_uri_join (G_URI_FLAGS_NONE, "ghelp", NULL, NULL, -1, folder, NULL, NULL);
  if (strchr (direct, '%') == NULL)
    return g_steal_pointer (&direct);

  /* Yelp cannot open a path with escapes in it, but finds one on its search path. */
  data = g_canonicalize_filename ("../../..", folder);
  usual = g_strjoinv (":", (char **) g_get_system_data_dirs ());
  search_path = g_strjoin (":", data, usual, NULL);
  g_app_launch_context_setenv (context, "XDG_DATA_DIRS", search_path);
  return g_strdup ("help:" DOCUMENT);
}

/* Not by way of the portal: the desktop's viewer cannot see a manual inside a sandbox, and the
 * runtime has a viewer of its own. */
static gboolean
launch_viewer (char *uri, GAppLaunchContext *context)
{
  g_autoptr (GAppInfo) viewer = g_app_info_get_default_for_uri_scheme (g_uri_peek_scheme (uri));
  g_autoptr (GList) uris = g_list_append (NULL, uri);

  return viewer != NULL && g_app_info_launch_uris (viewer, uris, context, NULL);
}

void
wg_help_show (GtkWindow *parent)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (parent));
  g_autoptr (GAppLaunchContext) context =
      G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (display));
  g_autofree char *folder = find_manual ();
  g_autofree char *uri = make_address (folder, context);

  if (launch_viewer (uri, context))
    return;
  /* A sandbox cannot see the desktop's programs. */
  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    wg_compat_open_uri (parent, uri, _ ("Help Cannot Be Shown"));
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
