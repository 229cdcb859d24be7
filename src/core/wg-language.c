/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-language.h"

#include "wg-devanagari.h"
#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>

const WgLanguage wg_languages[] = {
  {
      .id = "en",
      .name = NC_ ("choice", "English"),
      .letters = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
      .vowels = "A E I O U",
      .shortest_word = 3,
      .long_word = 5,
      .grid_weights = "E:124 S:94 R:75 I:73 A:70 N:63 T:63 L:55 O:55 D:51 G:37 C:36 U:33 P:30 "
                      "M:26 H:24 B:21 F:17 Y:15 W:14 K:13 V:11",
      .richness = { { 70, 15, 3 }, { 150, 50, 4 }, { 250, 90, 5 } },
      .tile_set = "A:9:1 B:2:3 C:2:3 D:4:2 E:12:1 F:2:4 G:3:2 H:2:4 I:9:1 J:1:8 K:1:5 L:4:1 "
                  "M:2:3 N:6:1 O:8:1 P:2:3 Q:1:10 R:6:1 S:4:1 T:6:1 U:4:1 V:2:4 W:2:4 X:1:8 "
                  "Y:2:4 Z:1:10 ?:2:0",
  },
  {
      .id = "sv",
      .name = NC_ ("choice", "Swedish"),
      .letters = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Å Ä Ö",
      .vowels = "A E I O U Y Å Ä Ö",
      .shortest_word = 3,
      .long_word = 5,
      .grid_weights = "A:113 R:104 E:80 T:78 S:72 N:69 L:58 I:48 K:45 D:42 O:39 G:38 M:30 V:23 "
                      "U:23 P:23 Ä:22 B:21 F:20 Ö:16 Å:12 H:12 Y:12",
      .richness = { { 70, 15, 3 }, { 150, 50, 4 }, { 250, 90, 5 } },
      .tile_set = "A:8:1 B:2:4 C:1:8 D:5:1 E:7:1 F:2:3 G:3:2 H:2:2 I:5:1 J:1:7 K:3:2 L:5:1 "
                  "M:3:2 N:6:1 O:5:2 P:2:4 R:8:1 S:8:1 T:8:1 U:3:4 V:2:3 X:1:8 Y:1:7 Z:1:10 "
                  "Å:2:4 Ä:2:3 Ö:2:4 ?:2:0",
  },
  {
      .id = "hi",
      .name = NC_ ("choice", "Hindi"),
      .list_letters = wg_devanagari_list_letters,
      .shortest_word = 2,
      .long_word = 3,
      .richness = { { 50, 15, 2 }, { 90, 30, 2 }, { 140, 45, 3 } },
  },
  { NULL },
};

static char *
join_ids (const char *separator, gboolean needs_tile_set)
{
  GString *ids = g_string_new (NULL);

  for (const WgLanguage *language = wg_languages; language->id != NULL; language++)
    if (!needs_tile_set || language->tile_set != NULL)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? separator : "", language->id);
  return g_string_free (ids, FALSE);
}

const WgLanguage *
wg_language_find (const char *id, GError **error)
{
  g_autofree char *excerpt = NULL;
  g_autofree char *ids = NULL;

  for (const WgLanguage *language = wg_languages; language->id != NULL; language++)
    if (g_str_equal (id, language->id))
      return language;

  excerpt = wg_text_excerpt (id);
  ids = join_ids (", ", FALSE);
  g_set_error (error, WG_ERROR, WG_ERROR_INVALID,
               _ ("There is no word language “%s”. Choose from: %s."), excerpt, ids);
  return NULL;
}

const char *
wg_language_list_ids (void)
{
  g_autofree char *ids = join_ids ("|", FALSE);

  return g_intern_string (ids);
}

const char *
wg_language_get_name (const WgLanguage *self)
{
  return g_dpgettext2 (NULL, "choice", self->name);
}

const WgAlphabet *
wg_language_get_alphabet (const WgLanguage *self)
{
  static WgAlphabet *alphabets[G_N_ELEMENTS (wg_languages)];
  static GMutex mutex;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  WgAlphabet **alphabet = &alphabets[self - wg_languages];

  if (*alphabet == NULL)
    {
      g_autofree char *letters =
          self->letters != NULL ? g_strdup (self->letters) : self->list_letters ();

      *alphabet = wg_alphabet_new (letters);
    }
  return *alphabet;
}

gboolean
wg_language_check_tile_set (const WgLanguage *self, GError **error)
{
  g_autofree char *ids = self->tile_set == NULL ? join_ids (", ", TRUE) : NULL;

  if (ids != NULL)
    /* Translators: a language, such as Hindi, and a list of language codes. */
    return wg_invalid (error, _ ("%s is for Clash only. For Crossword, choose from: %s."),
                       wg_language_get_name (self), ids);
  return TRUE;
}
