/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-address.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

static const struct
{
  const char *prefix;
  WgAddressKind kind;
} known_interfaces[] = {
  { "wl", WG_ADDRESS_WIFI },
  { "tun", WG_ADDRESS_VPN },
  { "tap", WG_ADDRESS_VPN },
  { "wg", WG_ADDRESS_VPN },
  { "zt", WG_ADDRESS_VPN },
  { "tailscale", WG_ADDRESS_VPN },
  { "vpn", WG_ADDRESS_VPN },
  { "docker", WG_ADDRESS_CONTAINER },
  { "br-", WG_ADDRESS_CONTAINER },
  { "veth", WG_ADDRESS_CONTAINER },
  { "virbr", WG_ADDRESS_CONTAINER },
  { "podman", WG_ADDRESS_CONTAINER },
  { "cni", WG_ADDRESS_CONTAINER },
  { "lxc", WG_ADDRESS_CONTAINER },
  { "lxd", WG_ADDRESS_CONTAINER },
  { "incus", WG_ADDRESS_CONTAINER },
  { "vmnet", WG_ADDRESS_CONTAINER },
  { "vboxnet", WG_ADDRESS_CONTAINER },
  { "waydroid", WG_ADDRESS_CONTAINER },
};

static void
address_free (gpointer data)
{
  WgAddress *address = data;

  g_free (address->host);
  g_free (address->interface);
  g_free (address);
}

GPtrArray *
wg_address_array_new (void)
{
  return g_ptr_array_new_with_free_func (address_free);
}

static WgAddressKind
classify (const char *host, const char *interface, gboolean is_tunnel)
{
  g_autoptr (GInetAddress) ip = g_inet_address_new_from_string (host);

  if (g_str_equal (interface, "lo") || (ip != NULL && g_inet_address_get_is_loopback (ip)))
    return WG_ADDRESS_LOOPBACK;
  for (gsize i = 0; i < G_N_ELEMENTS (known_interfaces); i++)
    if (g_str_has_prefix (interface, known_interfaces[i].prefix))
      return known_interfaces[i].kind;
  return is_tunnel ? WG_ADDRESS_VPN : WG_ADDRESS_WIRED;
}

void
wg_address_array_add (GPtrArray *addresses,
                      const char *host,
                      const char *interface,
                      gboolean is_tunnel,
                      gboolean has_default_route)
{
  WgAddress address = { g_strdup (host), g_strdup (interface),
                        classify (host, interface, is_tunnel), has_default_route };

  g_ptr_array_add (addresses, g_memdup2 (&address, sizeof address));
}

static gboolean
is_ipv6 (const WgAddress *address)
{
  return strchr (address->host, ':') != NULL;
}

static gboolean
is_link_local (const WgAddress *address)
{
  g_autoptr (GInetAddress) ip = g_inet_address_new_from_string (address->host);

  return ip != NULL && g_inet_address_get_is_link_local (ip);
}

/* A VPN often takes the default route, yet the phones are on the home network. */
static int
compare_best_first (gconstpointer first, gconstpointer second)
{
  const WgAddress *a = *(WgAddress *const *) first, *b = *(WgAddress *const *) second;
  const int differences[] = {
    (int) MAX (a->kind, WG_ADDRESS_WIRED) - (int) MAX (b->kind, WG_ADDRESS_WIRED),
    is_link_local (a) - is_link_local (b),
    is_ipv6 (a) - is_ipv6 (b),
    !a->has_default_route - !b->has_default_route,
    (int) a->kind - (int) b->kind,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (differences); i++)
    if (differences[i] != 0)
      return differences[i];
  return strcmp (a->host, b->host);
}

void
wg_address_array_rank (GPtrArray *addresses)
{
  /* Such an address needs a zone, which browsers do not take. */
  for (guint i = addresses->len; i > 0; i--)
    if (is_ipv6 (addresses->pdata[i - 1]) && is_link_local (addresses->pdata[i - 1]))
      g_ptr_array_remove_index (addresses, i - 1);
  g_ptr_array_sort (addresses, compare_best_first);
}

/* Each line of @routes is an interface, a tab and a destination in hexadecimal, and more. */
static gboolean
has_default_route (const char *routes, const char *interface)
{
  g_autofree char *line = g_strdup_printf ("\n%s\t00000000\t", interface);

  return routes != NULL && strstr (routes, line) != NULL;
}

GPtrArray *
wg_address_list (void)
{
  GPtrArray *addresses = wg_address_array_new ();
  g_autofree char *routes = NULL;
  struct ifaddrs *all = NULL;

  if (getifaddrs (&all) != 0)
    return addresses;
  g_file_get_contents ("/proc/net/route", &routes, NULL, NULL);

  for (const struct ifaddrs *one = all; one != NULL; one = one->ifa_next)
    if (one->ifa_addr != NULL && (one->ifa_flags & IFF_RUNNING)
        && (one->ifa_addr->sa_family == AF_INET || one->ifa_addr->sa_family == AF_INET6))
      {
        g_autoptr (GSocketAddress) address = g_socket_address_new_from_native (
            one->ifa_addr, one->ifa_addr->sa_family == AF_INET ? sizeof (struct sockaddr_in)
                                                               : sizeof (struct sockaddr_in6));
        g_autofree char *host = g_inet_address_to_string (
            g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address)));

        wg_address_array_add (addresses, host, one->ifa_name,
                              (one->ifa_flags & IFF_POINTOPOINT) != 0,
                              has_default_route (routes, one->ifa_name));
      }
  freeifaddrs (all);
  wg_address_array_rank (addresses);
  return addresses;
}

const char *
wg_address_get_kind_label (const WgAddress *self)
{
  static const char *const labels[] = {
    [WG_ADDRESS_WIFI] = N_ ("Wi-Fi"),
    [WG_ADDRESS_WIRED] = N_ ("Wired network"),
    [WG_ADDRESS_VPN] = N_ ("VPN"),
    [WG_ADDRESS_CONTAINER] = N_ ("Virtual network"),
    [WG_ADDRESS_LOOPBACK] = N_ ("This computer only"),
  };

  return _ (labels[self->kind]);
}
