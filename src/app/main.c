/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-application.h"
#include "wg-config.h"
#include "wg-launch.h"
#include "wg-paths.h"
#include "wg-text.h"

#include <stdio.h>
#include <stdlib.h>

#define EXIT_BAD_INPUT 2

static int
fail (const GError *error, int status)
{
  g_autofree char *message = wg_text_printable (error->message, G_MAXINT);

  fprintf (stderr, "wordgrid: %s\n", message);
  return status;
}

/* GLib would convert to the locale's encoding, but this program's text is always UTF-8. */
static void
print_out (const char *text)
{
  fputs (text, stdout);
}

int
main (int argc, char **argv)
{
  g_autoptr (WgApplication) app = NULL;
  g_auto (WgLaunch) launch = { 0 };
  g_autoptr (GError) error = NULL;
  int status;

  wg_paths_bind_translations ();
  g_set_print_handler (print_out);
  g_set_prgname ("wordgrid");

  if (!wg_launch_parse (&launch, argv, &error))
    return fail (error, EXIT_BAD_INPUT);
  if (launch.shows_version)
    {
      puts ("wordgrid " WG_VERSION);
      return EXIT_SUCCESS;
    }

  app = wg_application_new (&error);
  if (app == NULL || !g_application_register (G_APPLICATION (app), NULL, &error))
    return fail (error, EXIT_FAILURE);
  wg_launch_perform (&launch, app);
  status = g_application_run (G_APPLICATION (app), 1, argv);

  /* All is saved by now, but quitting does not wait for the sound thread. If that is loading a
   * plugin while exit() unloads the libraries, GObject is set up a second time and aborts. */
  fflush (NULL);
  _Exit (status);
}
