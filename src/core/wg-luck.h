/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Random numbers from @seed, a whole number as text, or fresh ones if it is NULL. */
GRand *wg_luck_new (const char *seed, GError **error);
