/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Zeroed memory for a table that is read at random. The system is asked for huge pages, with which
 * far fewer reads wait for an address to be translated. */
typedef struct
{
  gpointer data;
  gpointer mapping;
  gsize size;
} WgPages;

/* Aborts if memory is short, as g_malloc() does. */
void wg_pages_init (WgPages *self, gsize size);
void wg_pages_clear (WgPages *self);

/* Hands freed memory back to the system. The C library would keep it, but pages cannot use it. */
void wg_pages_release_spare (void);
