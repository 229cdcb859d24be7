/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Keeps other WordGrid programs from a file or folder, until it is freed or this program ends.
 * Claims within one program do not conflict. Where the file system has no locks, all succeed.
 * Any thread may use these. */
typedef struct _WgClaim WgClaim;

/* @path need not exist, but its folder must. Fails only with G_IO_ERROR_BUSY. */
WgClaim *wg_claim_new (const char *path, GError **error);
/* The same, but makes the folder that @path is in, if need be. */
WgClaim *wg_claim_new_ahead (const char *path, GError **error);
void wg_claim_free (WgClaim *self);

/* Fails as wg_claim_new() would, but claims nothing. */
gboolean wg_claim_check (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgClaim, wg_claim_free)
