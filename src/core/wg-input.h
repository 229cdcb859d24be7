/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  WG_ZONE_NONE,
  WG_ZONE_BOARD,
  WG_ZONE_RACK,
} WgZone;

typedef struct
{
  WgZone zone;
  int index; /* a cell or a rack slot */
} WgPlace;

/* Gestures without meaning: each game's draft decides what they do. */
typedef enum
{
  WG_INPUT_PRESS,      /* a click or tap on @place */
  WG_INPUT_TRACE_FROM, /* a drag along the board leaves @place */
  WG_INPUT_TRACE_TO,   /* and enters @place */
  WG_INPUT_DROP,       /* the tile at @from is dropped on @place */
  WG_INPUT_CURSOR,     /* the keyboard moves to @place */
  WG_INPUT_TEXT,       /* @text is typed or pasted */
  WG_INPUT_PREEDIT,    /* an input method is composing @text, in place of what it had before */
  WG_INPUT_SPACE,
  WG_INPUT_BACKSPACE,
  WG_INPUT_ESCAPE,
  WG_INPUT_ENTER,
  WG_INPUT_ACTION,  /* the scene's action @text is chosen */
  WG_INPUT_COMMAND, /* @text is a whole move, as a person writes it */
  WG_INPUT_SHOW,    /* the move @text is to be drawn, not played; "" takes it away */
} WgInputKind;

typedef struct
{
  WgInputKind kind;
  WgPlace place;
  WgPlace from;
  const char *text;
} WgInput;
