/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Input that cannot be used at all. */
#define WG_ERROR (wg_error_quark ())

typedef enum
{
  WG_ERROR_INVALID,
  WG_ERROR_TOO_LARGE,
  WG_ERROR_NEWER_FORMAT,
  WG_ERROR_NO_DEAL,
} WgError;

/* A move that is understood but against the rules. */
#define WG_REFUSAL (wg_refusal_quark ())

typedef enum
{
  WG_REFUSAL_GAME_OVER,
  WG_REFUSAL_NOT_YOUR_TURN,
  WG_REFUSAL_STALE,
  WG_REFUSAL_NOT_OFFERED,
  WG_REFUSAL_TILE_TWICE,
  WG_REFUSAL_NOT_TOUCHING,
  WG_REFUSAL_TOO_SHORT,
  WG_REFUSAL_TOO_LONG,
  WG_REFUSAL_NOT_A_WORD,
  WG_REFUSAL_ALREADY_PLAYED,
  WG_REFUSAL_NOT_ON_RACK,
  WG_REFUSAL_OCCUPIED,
  WG_REFUSAL_NOT_IN_LINE,
  WG_REFUSAL_GAP,
  WG_REFUSAL_MISSES_STAR,
  WG_REFUSAL_BAG_TOO_SMALL,
} WgRefusal;

GQuark wg_error_quark (void);
GQuark wg_refusal_quark (void);

/* The public spelling, such as "not-a-word"; NULL if @error is no refusal. */
const char *wg_refusal_get_code (const GError *error);
/* The words that a not-a-word refusal is about; NULL for any other error. */
const char *const *wg_refusal_get_words (const GError *error);
void wg_refusal_set_words (GError *error, const char *const *words);

/* These set @error and are FALSE, for `return wg_refuse (...)`. */
#define wg_refuse(error, code, ...) (g_set_error (error, WG_REFUSAL, code, __VA_ARGS__), FALSE)
#define wg_invalid(error, ...) (g_set_error (error, WG_ERROR, WG_ERROR_INVALID, __VA_ARGS__), FALSE)
