/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-site.h"

#include "wg-catalogue.h"
#include "wg-paths.h"
#include "wg-phone-resources.h"

#include <glib/gi18n.h>
#include <string.h>

#define RESOURCE_PREFIX "/wordgrid/phone/"
#define MAX_LANGUAGES 8
#define IPV6_NETWORK_BYTES 8
#define URI_FLAGS (G_URI_FLAGS_SCHEME_NORMALIZE | G_URI_FLAGS_ENCODED)
#define PLAIN_TEXT "text/plain; charset=utf-8"

struct _WgSite
{
  GUri *public_url;
  gboolean has_proxy;
  char *translations;
  GHashTable *catalogues; /* by language */
};

static const struct
{
  const char *suffix;
  const char *type;
} media_types[] = {
  { ".html", "text/html; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".css", "text/css; charset=utf-8" },
  { ".json", "application/json" },
  { ".webmanifest", "application/manifest+json" },
  { ".svg", "image/svg+xml" },
  { ".png", "image/png" },
};

WgSite *
wg_site_new (const char *public_url, gboolean has_proxy)
{
  WgSite *self = g_new0 (WgSite, 1);

  self->public_url = public_url != NULL ? g_uri_parse (public_url, URI_FLAGS, NULL) : NULL;
  self->has_proxy = has_proxy;
  self->translations = wg_paths_find ("locale", "po");
  self->catalogues =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  return self;
}

void
wg_site_free (WgSite *self)
{
  g_clear_pointer (&self->public_url, g_uri_unref);
  g_hash_table_unref (self->catalogues);
  g_free (self->translations);
  g_free (self);
}

static const char *
get_header (SoupServerMessage *message, const char *name)
{
  return soup_message_headers_get_list (soup_server_message_get_request_headers (message), name);
}

static void
set_header (SoupServerMessage *message, const char *name, const char *value)
{
  soup_message_headers_replace (soup_server_message_get_response_headers (message), name, value);
}

static void
refuse (SoupServerMessage *message, guint status, const char *sentence)
{
  soup_server_message_set_status (message, status, NULL);
  soup_server_message_set_response (message, PLAIN_TEXT, SOUP_MEMORY_COPY, sentence,
                                    strlen (sentence));
}

/* What an Origin header would say of a page at @uri. */
static char *
dup_origin (GUri *uri, const char *scheme)
{
  int port = g_uri_get_port (uri);
  g_autofree char *host = g_ascii_strdown (g_uri_get_host (uri), -1);

  return g_uri_join (G_URI_FLAGS_NONE, scheme, NULL, host, port == 80 || port == 443 ? -1 : port,
                     "", NULL, NULL);
}

/* A foreign site can point a name of its own at this address, but cannot use the address. */
static gboolean
is_own_host (WgSite *self, const char *host)
{
  g_autofree char *local_name = g_strconcat (g_get_host_name (), ".local", NULL);
  const char *names[] = { "localhost", g_get_host_name (), local_name,
                          self->public_url != NULL ? g_uri_get_host (self->public_url) : NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL && g_ascii_strcasecmp (names[i], host) == 0)
      return TRUE;
  return g_hostname_is_ip_address (host) && strchr (host, '%') == NULL;
}

static gboolean
is_origin_of (const char *origin, GUri *uri, const char *scheme)
{
  g_autofree char *own = dup_origin (uri, scheme);

  return g_ascii_strcasecmp (origin, own) == 0;
}

static void
answer_upgrade (WgSite *self, SoupServerMessage *message)
{
  GUri *uri = soup_server_message_get_uri (message);
  const char *origin = get_header (message, "Origin");

  /* Browsers always send one. A program that does not could as well make one up. */
  if (origin != NULL && !is_origin_of (origin, uri, "http") && !is_origin_of (origin, uri, "https")
      && (self->public_url == NULL
          || !is_origin_of (origin, self->public_url, g_uri_get_scheme (self->public_url))))
    refuse (message, SOUP_STATUS_FORBIDDEN, _ ("Only WordGrid’s own page may connect."));
  else
    soup_websocket_server_process_handshake (message, NULL, NULL, NULL, NULL);
}

/* Safari before 15.4 does not count a WebSocket as 'self'. */
static void
set_policy (WgSite *self, SoupServerMessage *message)
{
  GUri *uri = self->public_url != NULL ? self->public_url : soup_server_message_get_uri (message);
  g_autofree char *plain = dup_origin (uri, "ws");
  g_autofree char *secure = dup_origin (uri, "wss");
  g_autofree char *sockets =
      strchr (plain, '[') == NULL ? g_strdup_printf (" %s %s", plain, secure) : g_strdup ("");
  g_autofree char *policy =
      g_strdup_printf ("default-src 'self'; connect-src 'self'%s; img-src 'self' data:; "
                       "object-src 'none'; base-uri 'none'; form-action 'none'; "
                       "frame-ancestors 'none'",
                       sockets);

  set_header (message, "Content-Security-Policy", policy);
  set_header (message, "X-Content-Type-Options", "nosniff");
  set_header (message, "Referrer-Policy", "no-referrer");
}

static GBytes *
find_catalogue (WgSite *self, const char *language)
{
  GBytes *catalogue = g_hash_table_lookup (self->catalogues, language);

  if (catalogue == NULL && (catalogue = wg_catalogue_read (self->translations, language)) != NULL)
    g_hash_table_insert (self->catalogues, g_strdup (language), catalogue);
  return catalogue;
}

static GBytes *
choose_catalogue (WgSite *self, SoupServerMessage *message)
{
  const char *header = get_header (message, "Accept-Language");
  GSList *languages = soup_header_parse_quality_list (header != NULL ? header : "", NULL);
  GBytes *catalogue = NULL;
  int count = 0;

  for (GSList *one = languages; one != NULL && catalogue == NULL && count++ < MAX_LANGUAGES;
       one = one->next)
    {
      g_autofree char *without_region =
          g_ascii_strdown (one->data, (gssize) strcspn (one->data, "-"));

      catalogue = find_catalogue (self, one->data);
      if (catalogue == NULL)
        catalogue = find_catalogue (self, without_region);
    }
  soup_header_free_list (languages);
  set_header (message, "Vary", "Accept-Language");
  return g_bytes_ref (catalogue != NULL ? catalogue : find_catalogue (self, "en"));
}

static void
answer_file (WgSite *self, SoupServerMessage *message, const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX, name, NULL);
  g_autoptr (GBytes) contents = g_str_equal (name, "text.json")
                                    ? choose_catalogue (self, message)
                                    : g_resource_lookup_data (wg_phone_get_resource (), path,
                                                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *checksum = NULL;
  g_autofree char *tag = NULL;

  if (contents == NULL)
    {
      refuse (message, SOUP_STATUS_NOT_FOUND, _ ("There is no such page."));
      return;
    }

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents);
  tag = g_strdup_printf ("\"%s\"", checksum);
  set_header (message, "ETag", tag);
  set_header (message, "Cache-Control", "no-cache");
  if (g_strcmp0 (get_header (message, "If-None-Match"), tag) == 0)
    {
      soup_server_message_set_status (message, SOUP_STATUS_NOT_MODIFIED, NULL);
      return;
    }

  set_header (message, "Content-Type", "application/octet-stream");
  for (gsize i = 0; i < G_N_ELEMENTS (media_types); i++)
    if (g_str_has_suffix (name, media_types[i].suffix))
      set_header (message, "Content-Type", media_types[i].type);
  soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
  soup_message_body_append_bytes (soup_server_message_get_response_body (message), contents);
}

static void
route (WgSite *self, SoupServerMessage *message)
{
  const char *path = g_uri_get_path (soup_server_message_get_uri (message));
  const char *prefix = self->public_url != NULL ? g_uri_get_path (self->public_url) : "/";
  g_autofree char *as_folder = g_strconcat (path, "/", NULL);
  /* A proxy may or may not have taken the prefix off. */
  const char *name = path + (g_str_has_prefix (path, prefix) ? strlen (prefix) : *path == '/');

  if (g_str_equal (as_folder, prefix))
    {
      soup_server_message_set_status (message, SOUP_STATUS_MOVED_PERMANENTLY, NULL);
      set_header (message, "Location", prefix);
    }
  else if (g_str_equal (name, "socket"))
    answer_upgrade (self, message);
  else
    answer_file (self, message, *name != '\0' ? name : "index.html");
}

void
wg_site_answer (WgSite *self, SoupServerMessage *message)
{
  const char *method = soup_server_message_get_method (message);

  /* libsoup would answer it, but checks neither end of a range against the file's size. */
  soup_message_headers_remove (soup_server_message_get_request_headers (message), "Range");
  set_header (message, "Connection", "close");
  if (get_header (message, "Host") == NULL
      || !is_own_host (self, g_uri_get_host (soup_server_message_get_uri (message))))
    refuse (message, SOUP_STATUS_MISDIRECTED_REQUEST,
            _ ("This server does not go by that name. Its host can give it with --public-url."));
  else if (method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD)
    {
      set_header (message, "Allow", "GET, HEAD");
      refuse (message, SOUP_STATUS_METHOD_NOT_ALLOWED, _ ("Pages here can only be read."));
    }
  else
    {
      set_policy (self, message);
      route (self, message);
    }
}

/* The last is what the proxy saw; any before it are the client's own claims. */
static GInetAddress *
read_forwarded (const char *header)
{
  const char *comma = strrchr (header, ',');
  g_autofree char *last = g_strstrip (g_strdup (comma != NULL ? comma + 1 : header));

  return g_inet_address_new_from_string (last);
}

char *
wg_site_dup_client (WgSite *self, SoupServerMessage *message)
{
  static const guint8 mapped_ipv4[] = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF };
  const char *forwarded = self->has_proxy ? get_header (message, "X-Forwarded-For") : NULL;
  g_autoptr (GInetAddress) address = forwarded != NULL ? read_forwarded (forwarded) : NULL;
  const guint8 *bytes;

  if (address == NULL)
    address = g_object_ref (g_inet_socket_address_get_address (
        G_INET_SOCKET_ADDRESS (soup_server_message_get_remote_address (message))));
  bytes = g_inet_address_to_bytes (address);
  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6
      && memcmp (bytes, mapped_ipv4, sizeof mapped_ipv4) != 0)
    return g_base64_encode (bytes, IPV6_NETWORK_BYTES);
  return g_inet_address_to_string (address);
}
