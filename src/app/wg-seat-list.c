/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-seat-list.h"

#include "wg-application.h"
#include "wg-seat-card.h"

struct _WgSeatList
{
  GtkBox parent_instance;

  GtkBox *cards;
  GtkWidget *add_button;
  GtkWidget *shuffle_note;

  const WgGame *game;
  int min_seats;
  int max_seats;
  GArray *guests; /* WgSeat: each name on each phone in the room */
};

G_DEFINE_FINAL_TYPE (WgSeatList, wg_seat_list, GTK_TYPE_BOX)

static guint changed_signal;

static WgSeatCard *
get_card (WgSeatList *self, int index)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards));

  while (card != NULL && index-- > 0)
    card = gtk_widget_get_next_sibling (card);
  return card != NULL ? WG_SEAT_CARD (card) : NULL;
}

void
wg_seat_list_add_to_setup (WgSeatList *self, WgSetup *setup)
{
  WgSeatCard *card;

  for (int i = 0; (card = get_card (self, i)) != NULL; i++)
    wg_seat_card_add_to_setup (card, setup, NULL);
}

static WgSetup *
read_seats (WgSeatList *self)
{
  WgSetup *setup = wg_setup_new (self->game);

  wg_seat_list_add_to_setup (self, setup);
  return setup;
}

static void
number_seats (WgSeatList *self)
{
  g_autoptr (WgSetup) setup = read_seats (self);

  for (int i = 0; i < setup->n_seats; i++)
    wg_seat_card_set_place (get_card (self, i), i, setup->n_seats > self->min_seats);
  gtk_widget_set_visible (self->add_button, setup->n_seats < self->max_seats);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_same_guest (const WgSeat *a, const WgSeat *b)
{
  return a->device != NULL && g_strcmp0 (a->device, b->device) == 0
         && g_strcmp0 (a->name, b->name) == 0;
}

/* A guest who is given one seat leaves any other. */
static void
on_card_changed (WgSeatList *self, WgSeatCard *card)
{
  g_autoptr (WgSetup) setup = read_seats (self);
  int index = 0;

  while (get_card (self, index) != card)
    index++;
  for (int i = 0; i < setup->n_seats; i++)
    if (i != index && is_same_guest (&setup->seats[i], &setup->seats[index]))
      wg_seat_card_set_seat (get_card (self, i), &(WgSeat){ 0 });
  g_signal_emit (self, changed_signal, 0);
}

static void
remove_seat (WgSeatList *self, GtkWidget *card)
{
  gtk_widget_set_visible (self->add_button, TRUE);
  gtk_widget_grab_focus (self->add_button);
  gtk_box_remove (self->cards, card);
  number_seats (self);
}

static GtkWidget *
add_seat (WgSeatList *self, const WgSeat *seat)
{
  GtkWidget *card = wg_seat_card_new (self->game, seat);

  wg_seat_card_offer_guests (WG_SEAT_CARD (card), self->guests);
  g_signal_connect_object (card, "remove", G_CALLBACK (remove_seat), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (card, "changed", G_CALLBACK (on_card_changed), self, G_CONNECT_SWAPPED);
  gtk_box_append (self->cards, card);
  number_seats (self);
  return card;
}

static void
on_add_clicked (WgSeatList *self)
{
  gtk_widget_grab_focus (add_seat (self, &(WgSeat){ 0 }));
}

/* The seat with the guest's name; else the last that has no name, a bot's before a person's. */
static int
find_free_seat (const WgSetup *setup, const char *name)
{
  int best = WG_NO_SEAT, best_fit = 0;

  for (int i = setup->n_seats - 1; i >= 0; i--)
    {
      const WgSeat *seat = &setup->seats[i];
      int fit = g_strcmp0 (seat->name, name) == 0 ? 3
                : seat->name != NULL              ? 0
                                                  : 1 + (seat->bot != NULL);

      if (seat->device == NULL && fit > best_fit)
        {
          best = i;
          best_fit = fit;
        }
    }
  return best;
}

static void
seat_guest (WgSeatList *self, const WgSeat *guest)
{
  g_autoptr (WgSetup) setup = read_seats (self);
  int index = find_free_seat (setup, guest->name);

  if (index != WG_NO_SEAT)
    wg_seat_card_set_seat (get_card (self, index), guest);
  else if (setup->n_seats < self->max_seats)
    wg_seat_card_set_seat (WG_SEAT_CARD (add_seat (self, &(WgSeat){ 0 })), guest);
}

static void
clear_guest (gpointer data)
{
  g_free (((WgSeat *) data)->name);
  g_free (((WgSeat *) data)->device);
}

static GArray *
list_guests (WgRoom *room)
{
  GArray *guests = g_array_new (FALSE, FALSE, sizeof (WgSeat));
  const WgDevice *device;

  g_array_set_clear_func (guests, clear_guest);
  for (guint i = 0; room != NULL && (device = wg_room_get_device (room, i)) != NULL; i++)
    for (char **name = device->names; wg_device_is_player (device) && *name != NULL; name++)
      g_array_append_vals (guests, &(WgSeat){ g_strdup (*name), .device = g_strdup (device->id) },
                           1);
  return guests;
}

static gboolean
holds (const GArray *guests, const WgSeat *guest)
{
  for (guint i = 0; i < guests->len; i++)
    if (is_same_guest (&g_array_index (guests, WgSeat, i), guest))
      return TRUE;
  return FALSE;
}

void
wg_seat_list_follow_room (WgSeatList *self, WgRoom *room)
{
  g_autoptr (GArray) guests = list_guests (room);
  g_autoptr (GArray) before = g_array_ref (self->guests);
  gboolean is_same = guests->len == before->len;
  WgSeatCard *card;

  for (guint i = 0; i < guests->len; i++)
    is_same &= holds (before, &g_array_index (guests, WgSeat, i));
  if (is_same)
    return;

  g_array_unref (self->guests);
  self->guests = g_array_ref (guests);
  for (int i = 0; (card = get_card (self, i)) != NULL; i++)
    wg_seat_card_offer_guests (card, guests);
  /* Only newcomers: one whom the host has unseated stays so. */
  for (guint i = 0; i < guests->len; i++)
    if (!holds (before, &g_array_index (guests, WgSeat, i)))
      seat_guest (self, &g_array_index (guests, WgSeat, i));
  g_signal_emit (self, changed_signal, 0);
}

void
wg_seat_list_fix_count (WgSeatList *self, int count)
{
  WgSeatCard *card;

  self->min_seats = count > 0 ? count : self->game->min_seats;
  self->max_seats = count > 0 ? count : self->game->max_seats;
  while ((card = get_card (self, self->max_seats)) != NULL)
    gtk_box_remove (self->cards, GTK_WIDGET (card));
  while (count > 0 && get_card (self, count - 1) == NULL)
    add_seat (self, &(WgSeat){ 0 });
  gtk_widget_set_visible (self->shuffle_note, self->game->shuffles_seats && count == 0);
  number_seats (self);
}

void
wg_seat_list_fill (WgSeatList *self, const WgSetup *setup)
{
  self->game = setup->game;
  wg_seat_list_fix_count (self, 0);
  for (int seat = 0; seat < setup->n_seats; seat++)
    add_seat (self, &setup->seats[seat]);
}

static void
wg_seat_list_finalize (GObject *object)
{
  g_array_unref (WG_SEAT_LIST (object)->guests);
  G_OBJECT_CLASS (wg_seat_list_parent_class)->finalize (object);
}

static void
wg_seat_list_class_init (WgSeatListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_seat_list_finalize;
  changed_signal = g_signal_new ("changed", WG_TYPE_SEAT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-seat-list.ui");
  gtk_widget_class_bind_template_child (widget_class, WgSeatList, cards);
  gtk_widget_class_bind_template_child (widget_class, WgSeatList, add_button);
  gtk_widget_class_bind_template_child (widget_class, WgSeatList, shuffle_note);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
}

static void
wg_seat_list_init (WgSeatList *self)
{
  self->guests = list_guests (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
