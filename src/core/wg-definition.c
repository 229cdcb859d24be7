/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-definition.h"

#include "wg-glossary.h"
#include "wg-text.h"
#include "wg-voice.h"

#include <glib/gi18n.h>
#include <string.h>

#define VULGAR_MARK "!"

enum
{
  FIELD_BASE,
  FIELD_KIND,
  FIELD_GLOSS,
  N_FIELDS
};

static const struct
{
  const char *id;
  const char *credit; /* NULL for our own glosses, which are marked one by one */
} sources[] = {
  { "wordnet", "WordNet 3.0" },
  { "wiktionary", "Wiktionary (CC BY-SA 3.0)" },
  { "thesaurus", "Folkets synonymlexikon" },
  { "own" },
};

static const char *const kinds[] = {
  NC_ ("part of speech", "adjective"),   NC_ ("part of speech", "adverb"),
  NC_ ("part of speech", "article"),     NC_ ("part of speech", "auxiliary"),
  NC_ ("part of speech", "conjunction"), NC_ ("part of speech", "contraction"),
  NC_ ("part of speech", "determiner"),  NC_ ("part of speech", "interjection"),
  NC_ ("part of speech", "noun"),        NC_ ("part of speech", "numeral"),
  NC_ ("part of speech", "preposition"), NC_ ("part of speech", "pronoun"),
  NC_ ("part of speech", "synonyms"),    NC_ ("part of speech", "verb"),
};

static char *
label_sense (const WgDefinition *self, GStrv fields, gboolean is_model_written)
{
  g_autofree char *base = wg_text_upper (fields[FIELD_BASE]);
  GString *label = g_string_new (g_str_equal (base, self->word) ? NULL : fields[FIELD_BASE]);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i], fields[FIELD_KIND]))
      wg_list (label, "%s", g_dpgettext2 (NULL, "part of speech", kinds[i]));
  if (is_model_written)
    /* Translators: marks a definition that a language model wrote. */
    wg_list (label, "%s", _ ("model-written"));
  return g_string_free (label, FALSE);
}

/* @place is like "wordnet:1234". */
static void
add_sense (WgDefinition *self, const char *place, GString *credits)
{
  g_auto (GStrv) parts = g_strsplit (place, ":", 2);
  g_auto (GStrv) fields = NULL;
  gsize source = 0;
  int offset = 0;

  while (source < G_N_ELEMENTS (sources) && g_strcmp0 (sources[source].id, parts[0]) != 0)
    source++;
  if (source < G_N_ELEMENTS (sources) && wg_text_to_int (parts[1], 0, G_MAXINT, &offset))
    fields = wg_glossary_read (self->language->id, sources[source].id, offset);
  if (fields == NULL || g_strv_length (fields) != N_FIELDS)
    return;

  self->senses[self->n_senses++] = (WgSense){
    label_sense (self, fields, sources[source].credit == NULL),
    g_strdup (fields[FIELD_GLOSS]),
  };
  if (sources[source].credit != NULL && strstr (credits->str, sources[source].credit) == NULL)
    wg_list (credits, "%s", sources[source].credit);
}

static const char *
explain_absence (const WgLanguage *language)
{
  switch (wg_glossary_get_state (language->id))
    {
    case WG_GLOSSARY_ABSENT:
      return _ ("WordGrid has no definitions in this language.");
    case WG_GLOSSARY_EMPTY:
      return _ ("This copy of WordGrid was built without dictionaries, so it has no definitions.");
    case WG_GLOSSARY_READY:
      break;
    }
  return _ ("The dictionary has no definition of this word.");
}

WgDefinition *
wg_definition_look_up (const WgLanguage *language, const char *text)
{
  WgDefinition *self = g_atomic_rc_box_new0 (WgDefinition);
  g_autofree char *excerpt = wg_text_excerpt (text);
  g_autoptr (GString) credits = g_string_new (NULL);
  g_auto (GStrv) entry = NULL;

  self->language = language;
  self->word = wg_alphabet_fold (wg_language_get_alphabet (language), g_strstrip (excerpt));
  entry = wg_glossary_find (language->id, self->word);
  for (int i = 1; entry != NULL && entry[i] != NULL; i++)
    if (g_str_equal (entry[i], VULGAR_MARK))
      self->is_vulgar = TRUE;
    else if (self->n_senses < WG_MAX_SENSES)
      add_sense (self, entry[i], credits);

  if (self->n_senses == 0)
    self->footnote = g_strdup (explain_absence (language));
  else if (credits->len > 0)
    /* Translators: %s names the dictionaries that a definition comes from. */
    self->footnote = g_strdup_printf (_ ("From %s"), credits->str);
  return self;
}

WgDefinition *
wg_definition_ref (WgDefinition *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_definition (gpointer data)
{
  WgDefinition *self = data;

  for (int i = 0; i < self->n_senses; i++)
    {
      g_free (self->senses[i].label);
      g_free (self->senses[i].gloss);
    }
  g_free (self->word);
  g_free (self->footnote);
}

void
wg_definition_unref (WgDefinition *self)
{
  g_atomic_rc_box_release_full (self, clear_definition);
}

void
wg_definition_say (const WgDefinition *self, int n_senses, GString *text)
{
  wg_say (text, "%s.", self->word);
  for (int i = 0; i < MIN (n_senses, self->n_senses); i++)
    {
      const WgSense *sense = &self->senses[i];
      gboolean has_stop =
          g_str_has_suffix (sense->gloss, "!") || g_str_has_suffix (sense->gloss, ".");

      wg_say (text, "%s: %s%s", sense->label, sense->gloss, has_stop ? "" : ".");
    }
  if (self->n_senses == 0)
    wg_say (text, "%s", self->footnote);
}
