/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-launch.h"

#include "wg-config.h"
#include "wg-error.h"
#include "wg-review.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

static gboolean
parse_options (WgLaunch *self, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[FILE]"));
  g_auto (GStrv) arguments = g_strdupv (argv);
  const GOptionEntry entries[] = {
    { "tv", 0, 0, G_OPTION_ARG_NONE, &self->uses_tv,
      N_ ("Start in TV mode, on the second monitor if there is one"), NULL },
    { "listen", 0, 0, G_OPTION_ARG_STRING, &self->listen,
      N_ ("Open a room for phones on just this address"), N_ ("ADDRESS:PORT") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->shows_version, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (
      context, _ ("Two word games, Clash and Crossword. FILE is a saved game to open,\n"
                  "or a GCG record to review.\n"
                  "With no arguments, the game in progress is reopened."));
  wg_flags_add_to_context (&self->flags, context, TRUE);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return g_option_context_parse_strv (context, &arguments, error);
}

/* What is wrong inside a file is for the window to say: a file manager has no terminal. */
static gboolean
check_file (WgLaunch *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (self->files[0]);
  g_autofree char *name = g_filename_display_name (self->files[0]);
  const char *path = g_file_peek_path (file);

  if (self->files[1] != NULL)
    return wg_invalid (error, _ ("Only one game can be opened at a time."));
  if (self->flags.game != NULL)
    return wg_invalid (error, _ ("Give either a saved game or --game, not both."));
  if (path == NULL)
    return wg_invalid (error, _ ("“%s” is not a file on this computer."), name);
  if (g_access (path, F_OK) != 0)
    /* Translators: a file, and a cause such as "No such file or directory". */
    return wg_invalid (error, _ ("“%s” cannot be opened: %s."), name, g_strerror (errno));
  return TRUE;
}

static gboolean
check_listen (const char *text, GError **error)
{
  g_autofree char *address = NULL;
  int port = 0;

  return text == NULL || wg_server_parse_listen (text, &address, &port, error);
}

/* By its full name, since a WordGrid that is running already has another working folder. */
static void
anchor_word_file (WgFlags *flags)
{
  g_autofree char *given = flags->words;

  flags->words = given != NULL ? g_canonicalize_filename (given, NULL) : NULL;
}

static gboolean
check_without_game (WgLaunch *self, GError **error)
{
  gboolean is_record = self->files != NULL && wg_review_is_record (self->files[0]);
  WgFlags words = { (char *) "crossword", .lang = self->flags.lang, .list = self->flags.list };
  g_autoptr (WgSetup) setup = NULL;

  for (const WgFlag *flag = wg_flag_table; flag->name != NULL; flag++)
    if (wg_flags_get (&self->flags, flag) != NULL
        && !(is_record && flag->uses & WG_FLAG_WITH_RECORD))
      return wg_invalid (error, _ ("--%s needs --game."), flag->name);
  if (!is_record)
    return TRUE;
  setup = wg_flags_to_setup (&words, error);
  return setup != NULL;
}

gboolean
wg_launch_parse (WgLaunch *self, char **argv, GError **error)
{
  g_autoptr (WgSetup) setup = NULL;

  if (!parse_options (self, argv, error) || !check_listen (self->listen, error)
      || (self->files != NULL && !check_file (self, error)))
    return FALSE;

  anchor_word_file (&self->flags);
  if (self->flags.game == NULL)
    return check_without_game (self, error);

  setup = wg_flags_to_setup (&self->flags, error);
  if (setup == NULL)
    return FALSE;
  wg_setup_want_house_words (setup, TRUE);
  self->match = wg_match_new (&(WgDeal){ setup, self->flags.position, self->flags.seed }, error);
  return self->match != NULL;
}

static GVariant *
pack_flags (const WgFlags *flags)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (WG_LAUNCH_FLAGS_TYPE));
  for (const WgFlag *flag = wg_flag_table; flag->name != NULL; flag++)
    if (wg_flags_get (flags, flag) != NULL)
      g_variant_builder_add (&builder, "{s^ay}", flag->name, wg_flags_get (flags, flag));
  return g_variant_builder_end (&builder);
}

void
wg_launch_unpack_flags (GVariant *packed, WgFlags *flags)
{
  GVariantIter iter;
  const char *name, *value;

  g_variant_iter_init (&iter, packed);
  while (g_variant_iter_next (&iter, "{&s^&ay}", &name, &value))
    for (const WgFlag *flag = wg_flag_table; flag->name != NULL; flag++)
      if (g_str_equal (name, flag->name) && flag->uses & WG_FLAG_WITH_GAME
          && wg_flags_get (flags, flag) == NULL)
        wg_flags_set (flags, flag, value);
}

void
wg_launch_perform (WgLaunch *self, WgApplication *app)
{
  g_autoptr (WgMatch) match = g_steal_pointer (&self->match);

  if (self->files != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (self->files[0]);
      g_autoptr (GVariant) packed = g_variant_ref_sink (pack_flags (&self->flags));
      g_autofree char *hint = g_variant_print (packed, FALSE);

      g_application_open (G_APPLICATION (app), &file, 1, hint);
    }
  else if (match != NULL && g_application_get_is_remote (G_APPLICATION (app)))
    g_action_group_activate_action (G_ACTION_GROUP (app), "deal", pack_flags (&self->flags));
  else if (match != NULL)
    wg_open_game_adopt (wg_application_get_open_game (app), match);
  if (self->uses_tv)
    g_action_group_change_action_state (G_ACTION_GROUP (app), "tv", g_variant_new_boolean (TRUE));
  if (self->listen != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (app), "listen",
                                    g_variant_new_string (self->listen));
}

void
wg_launch_clear (WgLaunch *self)
{
  wg_flags_clear (&self->flags);
  g_clear_pointer (&self->files, g_strfreev);
  g_clear_pointer (&self->listen, g_free);
  g_clear_object (&self->match);
}
