/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <libsoup/soup.h>

/* Answers HTTP requests: the page's files, its text, and the WebSocket's handshake. */
typedef struct _WgSite WgSite;

/* @public_url may be NULL. */
WgSite *wg_site_new (const char *public_url, gboolean has_proxy);
void wg_site_free (WgSite *self);

/* Sets the status of @message, which is 101 for an upgrade. */
void wg_site_answer (WgSite *self, SoupServerMessage *message);
/* Whom a request counts as for rate limits: an IPv4 address, or an IPv6 network. */
char *wg_site_dup_client (WgSite *self, SoupServerMessage *message);
