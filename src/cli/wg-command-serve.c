/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-commands.h"
#include "wg-disk.h"
#include "wg-error.h"
#include "wg-library.h"
#include "wg-limits.h"
#include "wg-paths.h"
#include "wg-server.h"
#include "wg-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>

#define MAX_DEFAULT_FOLDERS 100
#define MAX_PING_SECONDS 600
#define MAX_PEM_SIZE ((gsize) 1000 * 1000)

static gboolean
check_public_url (const char *text, GError **error)
{
  g_autoptr (GUri) url = g_uri_parse (text, G_URI_FLAGS_ENCODED, NULL);
  g_autofree char *excerpt = wg_text_excerpt (text);

  if (url != NULL && g_str_is_ascii (text)
      && (g_str_has_prefix (text, "https://") || g_str_has_prefix (text, "http://"))
      && *g_uri_get_host (url) != '\0' && g_uri_get_userinfo (url) == NULL
      && g_uri_get_query (url) == NULL && g_uri_get_fragment (url) == NULL)
    return TRUE;
  return wg_invalid (error, _ ("“%s” is not an address such as https://example.org/words/."),
                     excerpt);
}

/* @path may be NULL. */
static gboolean
append_pem (GString *pem, const char *path, GError **error)
{
  g_autoptr (GBytes) file = path != NULL ? wg_paths_read (path, MAX_PEM_SIZE, error) : NULL;

  if (file != NULL)
    g_string_append_c (
        g_string_append_len (pem, g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file)),
        '\n');
  else if (path != NULL)
    wg_paths_blame (path, error);
  return file != NULL || path == NULL;
}

static GTlsCertificate *
read_certificate (const WgServeFlags *flags, GError **error)
{
  g_autoptr (GString) pem = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;
  GTlsCertificate *certificate = NULL;

  if (append_pem (pem, flags->key, &cause) && append_pem (pem, flags->certificate, &cause))
    certificate = g_tls_certificate_new_from_pem (pem->str, (gssize) pem->len, &cause);
  /* GLib asks for a key only of files. */
  if (certificate != NULL && strstr (pem->str, "PRIVATE KEY-----") == NULL)
    {
      g_clear_object (&certificate);
      g_set_error_literal (&cause, WG_ERROR, WG_ERROR_INVALID, _ ("It has no private key."));
    }
  if (certificate == NULL)
    g_set_error (error, WG_ERROR, WG_ERROR_INVALID, _ ("The certificate cannot be used: %s"),
                 cause->message);
  return certificate;
}

static gboolean
read_config (const WgServeFlags *flags, WgServerConfig *config, GError **error)
{
  *config = (WgServerConfig){ .is_headless = TRUE,
                              .public_url = flags->public_url,
                              .has_proxy = flags->proxy != NULL };

  if (flags->listen == NULL)
    return wg_invalid (error, _ ("“serve” needs --listen ADDRESS:PORT."));
  if (flags->key != NULL && flags->certificate == NULL)
    return wg_invalid (error, _ ("--key goes with --certificate."));
  if (flags->proxy != NULL && flags->public_url != NULL)
    return wg_invalid (error, _ ("Give --proxy-url or --public-url, not both."));
  if (flags->proxy != NULL)
    config->public_url = flags->proxy;

  return (config->public_url == NULL || check_public_url (config->public_url, error))
         && wg_cli_get_int ("--max-rooms", flags->max_rooms, 1, WG_MAX_CONNECTIONS,
                            &config->max_rooms, error)
         && wg_cli_get_int ("--expire", flags->expire, 1, G_MAXINT, &config->idle_seconds, error)
         && wg_cli_get_int ("--ping", flags->ping, 1, MAX_PING_SECONDS, &config->ping_seconds,
                            error);
}

/* Holds @folder until the program ends. Returns 0 or an errno. */
static int
lock_folder (const char *folder)
{
  int file, problem;

  if (g_mkdir_with_parents (folder, 0700) != 0 || access (folder, W_OK) != 0)
    return errno;
  file = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (file >= 0 && flock (file, LOCK_EX | LOCK_NB) == 0)
    return 0;
  problem = errno;
  if (file >= 0)
    close (file);
  return problem;
}

/* Servers that run side by side each take a folder of their own. */
static char *
claim_folder (const char *wanted, GError **error)
{
  g_autofree char *first = wanted != NULL ? g_strdup (wanted) : wg_library_build_path ("server");
  g_autofree char *folder = g_strdup (first);
  g_autofree char *name = NULL;
  int problem = lock_folder (folder);

  for (int i = 2; problem == EWOULDBLOCK && wanted == NULL && i <= MAX_DEFAULT_FOLDERS; i++)
    {
      g_free (folder);
      folder = g_strdup_printf ("%s-%d", first, i);
      problem = lock_folder (folder);
    }
  if (problem == 0)
    return g_steal_pointer (&folder);

  name = g_filename_display_name (folder);
  if (problem == EWOULDBLOCK)
    g_set_error (error, WG_ERROR, WG_ERROR_INVALID, _ ("Another server is using “%s”."), name);
  else
    g_set_error (error, WG_ERROR, WG_ERROR_INVALID, _ ("Rooms cannot be kept in “%s”: %s."), name,
                 g_strerror (problem));
  return NULL;
}

/* The usual soft limit of 1024 is only for programs that use select(). */
static void
allow_many_connections (void)
{
  struct rlimit files = { 0 };

  if (getrlimit (RLIMIT_NOFILE, &files) != 0)
    return;
  files.rlim_cur = files.rlim_max;
  setrlimit (RLIMIT_NOFILE, &files);
}

static void
on_restored (GObject *server, GAsyncResult *result, gpointer is_done)
{
  g_auto (GStrv) problems = wg_server_restore_finish (WG_SERVER (server), result);

  for (int i = 0; problems[i] != NULL; i++)
    {
      g_autofree char *sentence = wg_text_printable (problems[i], G_MAXINT);

      g_printerr ("%s\n", sentence);
    }
  *(gboolean *) is_done = TRUE;
}

static gboolean
on_signal (gpointer is_stopped)
{
  *(gboolean *) is_stopped = TRUE;
  return G_SOURCE_REMOVE;
}

static void
run_until (const gboolean *is_done)
{
  while (!*is_done)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
serve (const WgServerConfig *config, const char *address, int port, GError **error)
{
  g_autoptr (WgServer) server = wg_server_new (config);
  static gboolean is_restored, is_stopped;

  g_unix_signal_add (SIGINT, on_signal, &is_stopped);
  g_unix_signal_add (SIGTERM, on_signal, &is_stopped);
  wg_server_restore (server, on_restored, &is_restored);
  run_until (&is_restored);
  if (!wg_server_listen (server, address, port, error))
    return FALSE;

  printf ("%s\n", wg_server_get_url (server));
  fflush (stdout);
  run_until (&is_stopped);
  return TRUE;
}

WgExit
wg_command_serve (const WgCli *cli, GError **error)
{
  g_autoptr (GTlsCertificate) certificate = NULL;
  g_autofree char *address = NULL;
  g_autofree char *folder = NULL;
  WgServerConfig config;
  gboolean is_served;
  int port = 0;

  if (!read_config (&cli->serve, &config, error)
      || !wg_server_parse_listen (cli->serve.listen, &address, &port, error)
      || (cli->serve.certificate != NULL
          && (certificate = read_certificate (&cli->serve, error)) == NULL)
      || (folder = claim_folder (cli->serve.folder, error)) == NULL)
    return WG_EXIT_BAD_INPUT;

  config.certificate = certificate;
  config.folder = folder;
  allow_many_connections ();
  /* Else each save would start a thread anew. They still end when long unused. */
  g_thread_pool_set_max_unused_threads (-1);
  is_served = serve (&config, address, port, error);
  wg_disk_flush ();
  return is_served ? WG_EXIT_DONE : WG_EXIT_BAD_INPUT;
}
