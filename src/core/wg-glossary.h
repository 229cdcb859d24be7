/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The files of docs/definitions.md. Each is mapped on first use and never parsed as a whole.
 * Any thread may call these. */

typedef enum
{
  WG_GLOSSARY_ABSENT, /* no definitions are made for this language */
  WG_GLOSSARY_EMPTY,  /* the build found no dictionaries */
  WG_GLOSSARY_READY,
} WgGlossaryState;

WgGlossaryState wg_glossary_get_state (const char *language);
/* The fields of @word's line in the index, the word first; NULL if it has none. */
GStrv wg_glossary_find (const char *language, const char *word);
/* The fields of the line at @offset in a source's glosses; NULL if there is none. */
GStrv wg_glossary_read (const char *language, const char *source, gsize offset);
