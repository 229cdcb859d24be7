/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-program.h"

#include "wg-config.h"
#include "wg-paths.h"
#include "wg-text.h"

#include <libintl.h>
#include <locale.h>
#include <stdio.h>

static void
print_to_stdout (const char *text)
{
  fputs (text, stdout);
}

static void
print_to_stderr (const char *text)
{
  fputs (text, stderr);
}

void
wg_program_init (const char *name)
{
  g_autofree char *translations = wg_paths_find ("locale", "po");

  g_set_prgname (name);
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib would convert to the locale's encoding, but these programs' text is always UTF-8. */
  g_set_print_handler (print_to_stdout);
  g_set_printerr_handler (print_to_stderr);
}

void
wg_program_print_error (const GError *error)
{
  g_autofree char *message = wg_text_printable (error->message, G_MAXINT);

  g_printerr ("%s: %s\n", g_get_prgname (), message);
}
