/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-denial.h"
#include "wg-input.h"

#include <json-glib/json-glib.h>

/* A message from a client. Every error here is WG_DENIAL_BAD_MESSAGE. */
typedef struct
{
  JsonObject *fields;
  const char *type;
  int seq; /* 0 if it has none */
} WgRequest;

/* Clear @self even if this fails. */
gboolean wg_request_parse (WgRequest *self, const char *text, gsize length, GError **error);
void wg_request_clear (WgRequest *self);

gboolean wg_request_has (const WgRequest *self, const char *key);
/* Strings belong to the request. */
gboolean
wg_request_get_string (const WgRequest *self, const char *key, const char **text, GError **error);
/* A whole number, 0 or more. */
gboolean wg_request_get_int (const WgRequest *self, const char *key, int *value, GError **error);
/* These take a missing field as false, and as an empty list. */
gboolean
wg_request_get_flag (const WgRequest *self, const char *key, gboolean *is_set, GError **error);
GStrv wg_request_dup_strings (const WgRequest *self, const char *key, GError **error);
/* The gesture of an "input" message, for a board of @n_cells. */
gboolean wg_request_get_input (const WgRequest *self, int n_cells, WgInput *input, GError **error);

/* Sets the error for a field that is missing or wrong, and returns FALSE. */
gboolean wg_request_reject (const char *key, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WgRequest, wg_request_clear)
