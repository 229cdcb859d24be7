/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-secret.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* No two look alike, and without vowels they spell no word. */
#define CODE_CHARACTERS "CDFHJKMNPRTWXY3479"
#define TOKEN_BYTES 16
#define ID_BYTES 4

static guint32
draw (void)
{
  guint32 number = 0;

  if (getentropy (&number, sizeof number) != 0)
    g_error ("The system gives no random numbers: %s", g_strerror (errno));
  return number;
}

static char *
draw_hex (gsize n_bytes)
{
  GString *hex = g_string_new (NULL);

  while (hex->len < 2 * n_bytes)
    g_string_append_printf (hex, "%08x", draw ());
  return g_string_free (hex, FALSE);
}

char *
wg_secret_new_code (void)
{
  char *code = g_malloc0 (WG_CODE_LENGTH + 1);

  for (int i = 0; i < WG_CODE_LENGTH; i++)
    code[i] = CODE_CHARACTERS[draw () % strlen (CODE_CHARACTERS)];
  return code;
}

char *
wg_secret_new_token (void)
{
  return draw_hex (TOKEN_BYTES);
}

char *
wg_secret_new_id (void)
{
  return draw_hex (ID_BYTES);
}

char *
wg_secret_hash (const char *token)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, token, -1);
}

char *
wg_secret_tidy_code (const char *typed)
{
  GString *code = g_string_new (NULL);

  for (const char *p = typed; *p != '\0'; p++)
    if (!g_ascii_isspace (*p) && *p != '-')
      g_string_append_c (code, g_ascii_toupper (*p));
  return g_string_free (code, FALSE);
}

gboolean
wg_secret_is_code (const char *text)
{
  return strlen (text) == WG_CODE_LENGTH && strspn (text, CODE_CHARACTERS) == WG_CODE_LENGTH;
}
