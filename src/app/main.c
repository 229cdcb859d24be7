/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-application.h"
#include "wg-config.h"
#include "wg-launch.h"
#include "wg-program.h"

#include <stdio.h>
#include <stdlib.h>

#define EXIT_BAD_INPUT 2

static int
fail (const GError *error, int status)
{
  wg_program_print_error (error);
  return status;
}

int
main (int argc, char **argv)
{
  g_autoptr (WgApplication) app = NULL;
  g_auto (WgLaunch) launch = { 0 };
  g_autoptr (GError) error = NULL;
  int status;

  wg_program_init ("wordgrid");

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
