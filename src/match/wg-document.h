/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-event.h"

#define WG_MAX_DOCUMENT_SIZE ((gsize) 4 * 1000 * 1000)
#define WG_MAX_DOCUMENT_ELEMENTS 10000

/* What every stored file is: a versioned XML root with a flat list of elements. */
typedef struct
{
  WgEvent *root;
  GPtrArray *children; /* WgEvent */
} WgDocument;

/* These fail with WG_ERROR_NEWER_FORMAT past @format, with WG_ERROR_TOO_LARGE past a limit, and
 * with WG_ERROR_INVALID for damage. */
gboolean wg_document_parse (WgDocument *self,
                            GBytes *bytes,
                            const char *root_name,
                            int format,
                            GError **error);
gboolean wg_document_read (WgDocument *self,
                           const char *path,
                           const char *root_name,
                           int format,
                           GError **error);
/* @more may be NULL; it follows the children. */
GBytes *wg_document_to_xml (const WgDocument *self, const GPtrArray *more);
void wg_document_init (WgDocument *self, const char *root_name, int format);
void wg_document_clear (WgDocument *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WgDocument, wg_document_clear)
