/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-list-choice.h"

#include "wg-game.h"
#include "wg-list-phrases.h"
#include "wg-option-row.h"

#define CHOICE "wg-list-choice"

typedef struct
{
  WgSetup *setup;
  guint n_built_in;
  char *explanation;
  GPtrArray *lists;           /* WgOwnList, as they follow the built-in ones */
  const WgLanguage *language; /* that the setup's own list is of */
  gboolean is_filling;
} Choice;

static void
choice_free (gpointer data)
{
  Choice *choice = data;

  wg_setup_unref (choice->setup);
  g_ptr_array_unref (choice->lists);
  g_free (choice->explanation);
  g_free (choice);
}

static void
on_selected (AdwComboRow *row)
{
  const Choice *choice = g_object_get_data (G_OBJECT (row), CHOICE);
  guint index = adw_combo_row_get_selected (row) - choice->n_built_in;
  const WgOwnList *list = index < choice->lists->len ? choice->lists->pdata[index] : NULL;
  g_autofree char *facts = NULL;

  if (choice->is_filling)
    return;
  if (list != NULL)
    facts = g_str_equal (choice->setup->game->id, "clash") ? wg_phrase_own_list (list)
                                                           : wg_phrase_word_count (list->n_words);
  wg_setup_set_own_list (choice->setup, list != NULL ? list->path : NULL,
                         list != NULL ? list->name : NULL);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), facts != NULL ? facts : choice->explanation);
  gtk_widget_activate_action (GTK_WIDGET (row), WG_OPTION_CHANGED_ACTION, NULL);
}

/* Where the setup's built-in list is offered. */
static guint
find_built_in (const Choice *choice, GtkStringList *labels)
{
  const WgOption *option = wg_setup_find_option (choice->setup, "words");
  const char *label =
      wg_choice_get_label (wg_choice_find (option->choices, wg_setup_get (choice->setup, "words")));

  for (guint i = 0; i < choice->n_built_in; i++)
    if (g_str_equal (gtk_string_list_get_string (labels, i), label))
      return i;
  return 0;
}

static void
on_lists_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AdwComboRow *row = ADW_COMBO_ROW (source);
  Choice *choice = g_object_get_data (source, CHOICE);
  GtkStringList *labels = GTK_STRING_LIST (adw_combo_row_get_model (row));
  g_autoptr (GPtrArray) lists = wg_own_lists_load_finish (result);
  guint selected;

  if (labels == NULL)
    return;
  selected = find_built_in (choice, labels);
  choice->is_filling = TRUE;
  adw_combo_row_set_selected (row, selected);
  gtk_string_list_splice (labels, choice->n_built_in, choice->lists->len, NULL);
  g_ptr_array_set_size (choice->lists, 0);
  for (guint i = 0; i < lists->len; i++)
    {
      const WgOwnList *list = lists->pdata[i];

      if (list->language != choice->language)
        continue;
      if (g_strcmp0 (list->path, choice->setup->word_file) == 0)
        selected = choice->n_built_in + choice->lists->len;
      g_ptr_array_add (choice->lists, wg_own_list_copy (list));
      gtk_string_list_append (labels, list->name);
    }
  adw_combo_row_set_selected (row, selected);
  choice->is_filling = FALSE;
  on_selected (row);
}

void
wg_list_choice_refresh (AdwComboRow *row)
{
  Choice *choice = g_object_get_data (G_OBJECT (row), CHOICE);

  if (choice->language != wg_setup_get_language (choice->setup))
    wg_setup_set_word_file (choice->setup, NULL);
  choice->language = wg_setup_get_language (choice->setup);
  wg_own_lists_load (row, on_lists_read);
}

void
wg_list_choice_attach (AdwComboRow *row, WgSetup *setup)
{
  Choice choice = { wg_setup_ref (setup), g_list_model_get_n_items (adw_combo_row_get_model (row)),
                    g_strdup (adw_action_row_get_subtitle (ADW_ACTION_ROW (row))),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) wg_own_list_free),
                    wg_setup_get_language (setup) };

  g_object_set_data_full (G_OBJECT (row), CHOICE, g_memdup2 (&choice, sizeof choice), choice_free);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_selected), NULL);
}
