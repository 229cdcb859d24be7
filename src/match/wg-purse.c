/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-purse.h"

#define OPENING_COINS 100
#define MAX_COINS 1000000000
#define FINISHER_COINS 10
#define WINNER_COINS 20

struct _WgPurse
{
  GObject parent_instance;

  int coins;
  gboolean free_hints;
};

G_DEFINE_FINAL_TYPE (WgPurse, wg_purse, G_TYPE_OBJECT)

enum
{
  PROP_COINS = 1,
  PROP_FREE_HINTS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

int
wg_purse_get_coins (WgPurse *self)
{
  return self->coins;
}

int
wg_purse_get_hint_price (WgPurse *self)
{
  return self->free_hints ? 0 : WG_HINT_PRICE;
}

int
wg_purse_get_reward (WgMatch *match)
{
  const WgSetup *setup = wg_match_get_setup (match);
  WgStatus status = wg_match_get_status (match);
  int solo = wg_setup_get_solo_seat (setup);
  gboolean has_person = FALSE;

  for (int seat = 0; seat < setup->n_seats; seat++)
    has_person |= setup->seats[seat].bot == NULL && setup->seats[seat].device == NULL;
  if (!has_person || status.was_conceded || status.phase == WG_PHASE_PLAYING)
    return 0;
  if (solo != WG_NO_SEAT && status.round_winners == 1U << solo && !status.was_taken_back)
    return FINISHER_COINS + WINNER_COINS;
  return FINISHER_COINS;
}

static void
add_coins (WgPurse *self, int coins)
{
  g_object_set (self, "coins", CLAMP (self->coins + coins, 0, MAX_COINS), NULL);
}

static void
on_hinted (WgPurse *self, gboolean was_given)
{
  if (was_given)
    add_coins (self, -wg_purse_get_hint_price (self));
}

static void
on_round_finished (WgPurse *self, WgMatch *match)
{
  add_coins (self, wg_purse_get_reward (match));
}

void
wg_purse_watch (WgPurse *self, WgMatch *match)
{
  g_signal_connect_object (match, "hinted", G_CALLBACK (on_hinted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "round-finished", G_CALLBACK (on_round_finished), self,
                           G_CONNECT_SWAPPED);
}

static void
wg_purse_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  WgPurse *self = WG_PURSE (object);

  if (id == PROP_COINS)
    g_value_set_int (value, self->coins);
  else
    g_value_set_boolean (value, self->free_hints);
}

static void
wg_purse_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  WgPurse *self = WG_PURSE (object);

  if (id == PROP_COINS)
    self->coins = g_value_get_int (value);
  else
    self->free_hints = g_value_get_boolean (value);
}

static void
wg_purse_class_init (WgPurseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = wg_purse_get_property;
  object_class->set_property = wg_purse_set_property;

  properties[PROP_COINS] = g_param_spec_int ("coins", NULL, NULL, 0, MAX_COINS, OPENING_COINS,
                                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FREE_HINTS] = g_param_spec_boolean ("free-hints", NULL, NULL, FALSE,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
wg_purse_init (WgPurse *self)
{
  self->coins = OPENING_COINS;
}

WgPurse *
wg_purse_new (void)
{
  return g_object_new (WG_TYPE_PURSE, NULL);
}
