/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-entry-form.h"

#include "wg-application.h"
#include "wg-columns-layout.h"
#include "wg-last-setup.h"
#include "wg-list-choice.h"
#include "wg-option-row.h"
#include "wg-seat-card.h"

#include <glib/gi18n.h>

#define FIRST_ENTRANTS 4

struct _WgEntryForm
{
  AdwBin parent_instance;

  GtkWidget *entrants;
  GtkWidget *add_button;
  AdwPreferencesGroup *words_group;

  WgBracket *blank; /* holds the options */
  int n_entrants;
  AdwComboRow *list_row;
  const WgLanguage *language; /* whose lists that offers */
};

G_DEFINE_FINAL_TYPE (WgEntryForm, wg_entry_form, ADW_TYPE_BIN)

static void
number_entrants (WgEntryForm *self)
{
  int number = 0;

  for (GtkWidget *card = gtk_widget_get_first_child (self->entrants); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    {
      g_autofree char *title = g_strdup_printf (_ ("Player %d"), ++number);

      wg_seat_card_set_title (WG_SEAT_CARD (card), title, self->n_entrants > WG_MIN_ENTRANTS);
    }
  gtk_widget_set_visible (self->add_button, self->n_entrants < WG_MAX_ENTRANTS);
}

static void
remove_entrant (WgEntryForm *self, GtkWidget *card)
{
  gtk_widget_show (self->add_button);
  gtk_widget_grab_focus (self->add_button);
  gtk_box_remove (GTK_BOX (self->entrants), card);
  self->n_entrants--;
  number_entrants (self);
}

static GtkWidget *
add_entrant (WgEntryForm *self, const WgSeat *seat)
{
  GtkWidget *card = wg_seat_card_new (self->blank->options->game, seat);

  g_signal_connect_object (card, "remove", G_CALLBACK (remove_entrant), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->entrants), card);
  self->n_entrants++;
  number_entrants (self);
  return card;
}

static void
on_add_clicked (WgEntryForm *self)
{
  gtk_widget_grab_focus (add_entrant (self, &(WgSeat){ 0 }));
}

WgBracket *
wg_entry_form_draw (WgEntryForm *self, GError **error)
{
  g_autoptr (WgBracket) bracket = wg_bracket_new ();
  g_autoptr (GRand) rand = g_rand_new ();

  wg_setup_unref (bracket->options);
  bracket->options = wg_setup_copy (self->blank->options);
  for (GtkWidget *card = gtk_widget_get_first_child (self->entrants); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    {
      g_autoptr (WgSetup) one = wg_setup_new (bracket->options->game);

      if (!wg_seat_card_add_to_setup (WG_SEAT_CARD (card), one, error)
          || !wg_bracket_enter (bracket, one->seats[0].name, one->seats[0].bot, error))
        {
          gtk_widget_grab_focus (card);
          return NULL;
        }
    }
  return wg_bracket_draw (bracket, rand, error) ? g_steal_pointer (&bracket) : NULL;
}

static gboolean
wg_entry_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (WG_ENTRY_FORM (widget)->entrants));
}

static void
offer_own_lists (WgEntryForm *self)
{
  self->language = wg_setup_get_language (self->blank->options);
  wg_list_choice_refresh (self->list_row);
}

static void
on_option_changed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgEntryForm *self = WG_ENTRY_FORM (widget);

  if (self->language != wg_setup_get_language (self->blank->options))
    offer_own_lists (self);
}

static void
wg_entry_form_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (wg_entry_form_parent_class)->map (widget);
  if (WG_ENTRY_FORM (widget)->list_row != NULL)
    offer_own_lists (WG_ENTRY_FORM (widget));
}

static void
wg_entry_form_finalize (GObject *object)
{
  wg_bracket_free (WG_ENTRY_FORM (object)->blank);
  G_OBJECT_CLASS (wg_entry_form_parent_class)->finalize (object);
}

static void
wg_entry_form_class_init (WgEntryFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_entry_form_finalize;
  widget_class->grab_focus = wg_entry_form_grab_focus;
  widget_class->map = wg_entry_form_map;
  gtk_widget_class_install_action (widget_class, WG_OPTION_CHANGED_ACTION, NULL, on_option_changed);

  g_type_ensure (WG_TYPE_COLUMNS_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-entry-form.ui");
  gtk_widget_class_bind_template_child (widget_class, WgEntryForm, entrants);
  gtk_widget_class_bind_template_child (widget_class, WgEntryForm, add_button);
  gtk_widget_class_bind_template_child (widget_class, WgEntryForm, words_group);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
}

static void
wg_entry_form_init (WgEntryForm *self)
{
  self->blank = wg_bracket_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
add_option (WgEntryForm *self, const char *key, const WgSetup *model)
{
  WgSetup *options = self->blank->options;
  const WgOption *option = wg_setup_find_option (options, key);
  GtkWidget *row;

  wg_setup_set (options, key, wg_setup_get (model, key), NULL);
  row = wg_option_row_new (options, option);
  adw_preferences_group_add (self->words_group, row);
  return row;
}

GtkWidget *
wg_entry_form_new (const WgBracket *last)
{
  WgEntryForm *self = g_object_new (WG_TYPE_ENTRY_FORM, NULL);
  WgSetup *options = self->blank->options;
  g_autoptr (WgSetup) model =
      last != NULL ? wg_setup_ref (last->options)
                   : wg_last_setup_load (wg_application_get_default_settings (), options->game);

  wg_setup_want_house_words (options, TRUE);
  for (int i = 0; i < (last != NULL ? last->n_entrants : FIRST_ENTRANTS); i++)
    add_entrant (self, last != NULL ? &last->entrants[i] : &(WgSeat){ 0 });
  add_option (self, "language", model);
  self->list_row = ADW_COMBO_ROW (add_option (self, "words", model));
  wg_list_choice_attach (self->list_row, options);
  wg_setup_set_own_list (options, model->word_file, model->list_name);
  return GTK_WIDGET (self);
}
