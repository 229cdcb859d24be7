/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-application.h"

#include "wg-actions.h"
#include "wg-compat.h"
#include "wg-config.h"
#include "wg-error.h"
#include "wg-launch.h"
#include "wg-paths.h"
#include "wg-review-opener.h"
#include "wg-review.h"
#include "wg-text.h"
#include "wg-tv-mode.h"
#include "wg-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

static const int quit_signals[] = { SIGTERM, SIGINT, SIGHUP };

struct _WgApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  WgPurse *purse;
  WgSpeaker *speaker;
  WgOpenGame *open_game;
  WgTvMode *tv_mode;
  WgHost *host;
  GtkWindow *window; /* weak */
  guint quit_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (WgApplication, wg_application, ADW_TYPE_APPLICATION)

/* The schema lies beside the program, which may be somewhere that GLib does not search. */
static GSettings *
open_settings (GError **error)
{
  g_autofree char *folder = wg_paths_find ("glib-2.0/schemas", "data");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) beside =
      g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  GSettingsSchemaSource *source = beside != NULL ? beside : system;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, WG_APP_ID, TRUE) : NULL;

  if (schema != NULL)
    return g_settings_new_full (schema, NULL, NULL);
  g_set_error (error, WG_ERROR, WG_ERROR_INVALID,
               _ ("The installation is not complete. Run glib-compile-schemas on “%s”."), folder);
  return NULL;
}

static void
apply_style (GSettings *settings)
{
  /* The schema's values are those of AdwColorScheme. */
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_enum (settings, "style"));
}

static gboolean
on_quit_signal (gpointer app)
{
  g_action_group_activate_action (app, "quit-now", NULL);
  return G_SOURCE_CONTINUE;
}

static void
wg_application_startup (GApplication *app)
{
  WgApplication *self = WG_APPLICATION (app);

  G_APPLICATION_CLASS (wg_application_parent_class)->startup (app);
  g_set_application_name (_ ("WordGrid"));
  wg_compat_prepare_each_focus ();
  wg_compat_guard_popovers ();
  wg_compat_guard_scrollers ();

  g_settings_bind (self->settings, "coins", self->purse, "coins", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "free-hints", self->purse, "free-hints", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "volume", self->speaker, "volume", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "muted", self->speaker, "muted", G_SETTINGS_BIND_GET);
  g_signal_connect (self->settings, "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (self->settings);

  self->tv_mode = wg_tv_mode_new (self);
  wg_actions_add_to_application (self);
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->quit_sources[i] = g_unix_signal_add (quit_signals[i], on_quit_signal, self);
}

static void
wg_application_activate (GApplication *app)
{
  WgApplication *self = WG_APPLICATION (app);

  if (self->window == NULL)
    {
      if (wg_open_game_get_match (self->open_game) == NULL
          && !wg_open_game_is_busy (self->open_game))
        wg_open_game_resume (self->open_game);
      wg_host_resume (self->host);
      g_set_weak_pointer (&self->window, g_object_new (WG_TYPE_WINDOW, "application", self, NULL));
      gtk_window_present (self->window);
      wg_tv_mode_attach (self->tv_mode, WG_WINDOW (self->window));
    }
  else
    gtk_window_present (self->window);
}

static void
open_record (WgApplication *self, const char *path, const char *hint)
{
  g_autoptr (GVariant) packed =
      g_variant_parse (G_VARIANT_TYPE (WG_LAUNCH_FLAGS_TYPE), hint, NULL, NULL, NULL);
  g_auto (WgFlags) flags = { 0 };

  if (packed != NULL)
    wg_launch_unpack_flags (packed, &flags);
  wg_review_opener_show_record (WG_WINDOW (self->window), path,
                                &(WgWordsWanted){ flags.lang, flags.list, flags.words });
}

/* A file chooser may offer a server's files, which have no path unless the desktop mounts them. */
static void
refuse_remote_file (WgApplication *self, GFile *file)
{
  g_autofree char *address = g_file_get_parse_name (file);
  g_autofree char *name = wg_text_printable (address, G_MAXINT);
  g_autofree char *cause = g_strdup_printf (_ ("“%s” is not a file on this computer."), name);

  wg_open_game_look_away (self->open_game);
  wg_compat_alert (self->window, _ ("The Game Cannot Be Opened"), cause);
}

static void
wg_application_open (GApplication *app, GFile **files, int n_files, const char *hint)
{
  const char *path = n_files > 0 ? g_file_peek_path (files[0]) : NULL;
  gboolean is_record = path != NULL && wg_review_is_record (path);

  if (path != NULL && !is_record)
    wg_open_game_load (WG_APPLICATION (app)->open_game, path);
  g_application_activate (app);
  /* The disk thread keeps its order, so the review comes on top of a game that is resumed. */
  if (is_record)
    open_record (WG_APPLICATION (app), path, hint);
  else if (n_files > 0 && path == NULL)
    refuse_remote_file (WG_APPLICATION (app), files[0]);
}

static void
wg_application_shutdown (GApplication *app)
{
  WgApplication *self = WG_APPLICATION (app);

  wg_host_shut_down (self->host);
  wg_open_game_shut_down (self->open_game);
  g_settings_sync ();
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->quit_sources[i], g_source_remove);
  G_APPLICATION_CLASS (wg_application_parent_class)->shutdown (app);
}

static void
wg_application_finalize (GObject *object)
{
  WgApplication *self = WG_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->tv_mode);
  g_object_unref (self->host);
  g_object_unref (self->open_game);
  g_object_unref (self->speaker);
  g_object_unref (self->purse);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (wg_application_parent_class)->finalize (object);
}

static void
wg_application_class_init (WgApplicationClass *klass)
{
  GApplicationClass *app_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_application_finalize;
  app_class->startup = wg_application_startup;
  app_class->activate = wg_application_activate;
  app_class->open = wg_application_open;
  app_class->shutdown = wg_application_shutdown;
}

static void
wg_application_init (WgApplication *self)
{
  self->purse = wg_purse_new ();
  self->speaker = wg_speaker_new ();
  self->open_game = wg_open_game_new (self->purse);
}

WgApplication *
wg_application_new (GError **error)
{
  GSettings *settings = open_settings (error);
  WgApplication *self;

  if (settings == NULL)
    return NULL;
  self = g_object_new (WG_TYPE_APPLICATION, "application-id", WG_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
  g_application_set_resource_base_path (G_APPLICATION (self), WG_RESOURCE_PATH);
  self->settings = settings;
  self->host = wg_host_new (self->open_game, settings);
  return self;
}

WgApplication *
wg_application_get_default (void)
{
  return WG_APPLICATION (g_application_get_default ());
}

GtkWindow *
wg_application_get_window (WgApplication *self)
{
  return self->window;
}

GSettings *
wg_application_get_settings (WgApplication *self)
{
  return self->settings;
}

WgPurse *
wg_application_get_purse (WgApplication *self)
{
  return self->purse;
}

WgOpenGame *
wg_application_get_open_game (WgApplication *self)
{
  return self->open_game;
}

WgHost *
wg_application_get_host (WgApplication *self)
{
  return self->host;
}

GSettings *
wg_application_get_default_settings (void)
{
  return wg_application_get_default ()->settings;
}

WgSpeaker *
wg_application_get_default_speaker (void)
{
  return wg_application_get_default ()->speaker;
}

WgOpenGame *
wg_application_get_default_open_game (void)
{
  return wg_application_get_default ()->open_game;
}

WgHost *
wg_application_get_default_host (void)
{
  return wg_application_get_default ()->host;
}
