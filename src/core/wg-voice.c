/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-voice.h"

#include "wg-phrases.h"
#include "wg-text.h"

#include <glib/gi18n.h>

static const struct
{
  const char *letter;
  const char *word;
} spelling_alphabet[] = {
  /* Translators: the usual spelling alphabet of your language. */
  { "A", NC_ ("spelling", "Alpha") },   { "B", NC_ ("spelling", "Bravo") },
  { "C", NC_ ("spelling", "Charlie") }, { "D", NC_ ("spelling", "Delta") },
  { "E", NC_ ("spelling", "Echo") },    { "F", NC_ ("spelling", "Foxtrot") },
  { "G", NC_ ("spelling", "Golf") },    { "H", NC_ ("spelling", "Hotel") },
  { "I", NC_ ("spelling", "India") },   { "J", NC_ ("spelling", "Juliet") },
  { "K", NC_ ("spelling", "Kilo") },    { "L", NC_ ("spelling", "Lima") },
  { "M", NC_ ("spelling", "Mike") },    { "N", NC_ ("spelling", "November") },
  { "O", NC_ ("spelling", "Oscar") },   { "P", NC_ ("spelling", "Papa") },
  { "Q", NC_ ("spelling", "Quebec") },  { "R", NC_ ("spelling", "Romeo") },
  { "S", NC_ ("spelling", "Sierra") },  { "T", NC_ ("spelling", "Tango") },
  { "U", NC_ ("spelling", "Uniform") }, { "V", NC_ ("spelling", "Victor") },
  { "W", NC_ ("spelling", "Whiskey") }, { "X", NC_ ("spelling", "X-ray") },
  { "Y", NC_ ("spelling", "Yankee") },  { "Z", NC_ ("spelling", "Zulu") },
  { "Å", NC_ ("spelling", "Åke") },     { "Ä", NC_ ("spelling", "Ärlig") },
  { "Ö", NC_ ("spelling", "Östen") },
};

const char *
wg_voice_say_letter (const WgVoice *self, const char *letter)
{
  for (gsize i = 0; self->spells && i < G_N_ELEMENTS (spelling_alphabet); i++)
    if (g_str_equal (letter, spelling_alphabet[i].letter))
      return g_dpgettext2 (NULL, "spelling", spelling_alphabet[i].word);
  return letter;
}

void
wg_voice_add_spelling (const WgVoice *self, GString *text, const char *word)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  if (!self->spells || word == NULL || *word == '\0')
    return;
  for (const char *p = word; *p != '\0'; p = wg_text_next_tile (p))
    {
      g_autofree char *letter = g_strndup (p, wg_text_next_tile (p) - p);

      wg_list (letters, "%s", wg_voice_say_letter (self, letter));
    }
  wg_say (text, "%s.", letters->str);
}

void
wg_voice_add_standing (const WgVoice *self,
                       GString *text,
                       const WgSetup *setup,
                       const WgStatus *status,
                       const char *headline)
{
  g_autofree char *scores = wg_phrase_scores (setup, status->scores);

  if (!self->is_brief || status->phase != WG_PHASE_PLAYING)
    wg_say (text, "%s", scores);
  if (status->turn != WG_NO_SEAT && status->turn == self->listener)
    wg_say (text, "%s", _ ("Your turn."));
  else
    wg_say (text, "%s.", headline);
}

void
wg_say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

void
wg_list (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append (text, ", ");
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}
