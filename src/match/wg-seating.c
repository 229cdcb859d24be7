/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-seating.h"

guint
wg_seating_get_seats (const WgSeating *self, const WgSetup *setup)
{
  guint seats = 0;

  for (int seat = 0; seat < setup->n_seats; seat++)
    if (setup->seats[seat].bot == NULL && g_strcmp0 (setup->seats[seat].device, self->device) == 0)
      seats |= 1U << seat;
  return seats;
}

static gboolean
is_on_turn (const WgSeating *self, const WgSetup *setup, const WgStatus *status)
{
  return status->turn != WG_NO_SEAT && (wg_seating_get_seats (self, setup) & 1U << status->turn);
}

static gboolean
keeps_secrets (const WgSetup *setup)
{
  return setup->game->has_private_racks && !wg_setup_is_on (setup, "open-racks");
}

int
wg_seating_get_lone_seat (const WgSeating *self, const WgSetup *setup)
{
  guint seats = wg_seating_get_seats (self, setup);

  if (seats == 0 || (seats & (seats - 1)) != 0 || (self->is_overlooked && keeps_secrets (setup)))
    return WG_NO_SEAT;
  return g_bit_nth_lsf (seats, -1);
}

gboolean
wg_seating_is_covered (const WgSeating *self, const WgSetup *setup, const WgStatus *status)
{
  return keeps_secrets (setup) && wg_seating_get_lone_seat (self, setup) == WG_NO_SEAT
         && is_on_turn (self, setup, status) && self->uncovered_turn != status->turn_number;
}

int
wg_seating_choose_seat (const WgSeating *self, const WgSetup *setup, const WgStatus *status)
{
  if (wg_seating_get_lone_seat (self, setup) != WG_NO_SEAT)
    return wg_seating_get_lone_seat (self, setup);
  return is_on_turn (self, setup, status) && !wg_seating_is_covered (self, setup, status)
             ? status->turn
             : WG_NO_SEAT;
}

static gboolean
may_choose (const WgSeating *self, const char *id, gboolean is_seated)
{
  static const char *const for_the_table[] = { "next", "pause", "resume", NULL };

  if (g_str_equal (id, "end"))
    return self->is_host;
  return is_seated || (self->is_host && g_strv_contains (for_the_table, id));
}

static void
restrict_actions (const WgSeating *self, GArray *actions, gboolean is_seated)
{
  for (guint i = actions->len; i-- > 0;)
    if (!may_choose (self, g_array_index (actions, WgAction, i).id, is_seated))
      g_array_remove_index (actions, i);
}

void
wg_seating_restrict (const WgSeating *self, const WgSetup *setup, WgScene *scene)
{
  gboolean is_seated = wg_seating_get_seats (self, setup) != 0;

  scene->is_watching = !is_seated;
  if (!is_seated)
    scene->rack.n_slots = 0;
  restrict_actions (self, scene->actions, is_seated);
  restrict_actions (self, scene->prompt.answers, is_seated);

  /* Nobody sits opposite a phone or a TV. */
  for (int seat = 0; seat < setup->n_seats; seat++)
    scene->is_face_to_face &= self->device == NULL && setup->seats[seat].device == NULL;
}
