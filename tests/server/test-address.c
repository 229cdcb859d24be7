/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-server.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

typedef struct
{
  const char *interface;
  const char *host;
  gboolean is_tunnel;
  gboolean has_default_route;
} Link;

/* @links are best first, and must come out so from any rotation. */
static void
assert_ranking (const Link *links, guint count)
{
  for (guint first = 0; first < count; first++)
    {
      g_autoptr (GPtrArray) addresses = wg_address_array_new ();

      wg_address_array_add (addresses, "fe80::1", "wlan0", FALSE, TRUE);
      for (guint i = count; i > 0; i--)
        {
          const Link *link = &links[(first + i) % count];

          wg_address_array_add (addresses, link->host, link->interface, link->is_tunnel,
                                link->has_default_route);
        }
      wg_address_array_rank (addresses);
      g_assert_cmpuint (addresses->len, ==, count);
      for (guint i = 0; i < count; i++)
        g_assert_cmpstr (((const WgAddress *) addresses->pdata[i])->host, ==, links[i].host);
    }
}

static void
test_wifi_before_vpn_and_containers (void)
{
  const Link links[] = {
    { "wlp3s0", "192.168.1.20" },
    { "wlp3s0", "2001:db8::20" },
    { "corporate", "10.8.0.2", TRUE, TRUE },
    { "wg0", "10.6.0.2" },
    { "virbr0", "172.16.0.1" },
    { "docker0", "172.17.0.1" },
    { "br-5c0e91ab", "172.18.0.1" },
    { "lo", "127.0.0.1" },
    { "lo", "::1" },
  };

  assert_ranking (links, G_N_ELEMENTS (links));
}

static void
test_default_route_first (void)
{
  const Link links[] = {
    { "br0", "192.168.9.5", FALSE, TRUE },
    { "wlan0", "192.168.8.5" },
    { "enp2s0", "192.168.7.5" },
    { "wlan1", "169.254.3.3" },
  };

  assert_ranking (links, G_N_ELEMENTS (links));
}

static void
test_listen_text (void)
{
  const char *const wrong[] = { "",       "8080",  ":8080",        "0.0.0.0",       "0.0.0.0:-1",
                                "::1:80", "[::1]", "[1.2.3.4]:80", "example.org:80" };
  g_autofree char *address = NULL;
  int port = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (wg_server_parse_listen (wrong[i], &address, &port, NULL));
  g_assert_true (wg_server_parse_listen ("[0::1]:65535", &address, &port, NULL));
  g_assert_cmpstr (address, ==, "::1");
  g_assert_cmpint (port, ==, 65535);
}

/* These two stand in for the C library's, and describe a laptop with much on it. */
int
getifaddrs (struct ifaddrs **ifap)
{
  static const struct
  {
    const char *name;
    const char *host;
    guint flags;
  } links[] = {
    { "lo", "127.0.0.1", IFF_RUNNING | IFF_LOOPBACK },
    { "docker0", "172.17.0.1", IFF_RUNNING },
    { "office", NULL, IFF_RUNNING | IFF_POINTOPOINT },
    { "office", "10.8.0.2", IFF_RUNNING | IFF_POINTOPOINT },
    { "enp0s31f6", "10.0.0.5", IFF_UP },
    { "wlp3s0", "192.168.1.20", IFF_RUNNING },
  };
  static struct sockaddr_in addresses[G_N_ELEMENTS (links)];
  static struct ifaddrs all[G_N_ELEMENTS (links)];

  for (gsize i = 0; i < G_N_ELEMENTS (links); i++)
    {
      all[i] = (struct ifaddrs){ i + 1 < G_N_ELEMENTS (links) ? &all[i + 1] : NULL,
                                 (char *) links[i].name, links[i].flags };
      addresses[i].sin_family = AF_INET;
      if (links[i].host != NULL && inet_pton (AF_INET, links[i].host, &addresses[i].sin_addr) == 1)
        all[i].ifa_addr = (struct sockaddr *) &addresses[i];
    }
  *ifap = all;
  return 0;
}

void
freeifaddrs (struct ifaddrs *ifa)
{
}

static void
test_a_busy_laptop (void)
{
  static const char *const hosts[] = { "192.168.1.20", "10.8.0.2", "172.17.0.1", "127.0.0.1" };
  g_autoptr (GPtrArray) addresses = wg_address_list ();

  g_assert_cmpuint (addresses->len, ==, G_N_ELEMENTS (hosts));
  for (guint i = 0; i < addresses->len; i++)
    g_assert_cmpstr (((const WgAddress *) addresses->pdata[i])->host, ==, hosts[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/address/wifi-before-vpn-and-containers", test_wifi_before_vpn_and_containers);
  g_test_add_func ("/address/default-route-first", test_default_route_first);
  g_test_add_func ("/address/listen-text", test_listen_text);
  g_test_add_func ("/address/a-busy-laptop", test_a_busy_laptop);
  return g_test_run ();
}
