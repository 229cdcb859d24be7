/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-entry-form.h"

#include "wg-application.h"
#include "wg-columns-layout.h"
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

GtkWidget *
wg_entry_form_new (const WgBracket *last)
{
  WgEntryForm *self = g_object_new (WG_TYPE_ENTRY_FORM, NULL);
  WgSetup *options = self->blank->options;

  wg_setup_want_house_words (options, TRUE);
  for (int i = 0; i < (last != NULL ? last->n_entrants : FIRST_ENTRANTS); i++)
    add_entrant (self, last != NULL ? &last->entrants[i] : &(WgSeat){ 0 });
  for (const WgOption *option = options->game->options; option->key != NULL; option++)
    if (g_str_equal (option->key, "language") || g_str_equal (option->key, "words"))
      {
        if (last != NULL)
          wg_setup_set (options, option->key, wg_setup_get (last->options, option->key), NULL);
        adw_preferences_group_add (self->words_group, wg_option_row_new (options, option));
      }
  return GTK_WIDGET (self);
}
