/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-last-setup.h"

#include "wg-deal.h"

#define OWN_LIST "own-list"
#define OWN_LIST_NAME "own-list-name"

/* Whoever has chosen Swedish for one game wants it in the other too. */
static void
borrow_language (GVariant *lobbies, WgSetup *setup)
{
  g_autoptr (GVariant) options = NULL;
  gsize count = g_variant_n_children (lobbies);
  const char *language;

  if (count == 0)
    return;
  g_variant_get_child (lobbies, count - 1, "{s(a(ss)@a{ss})}", NULL, NULL, &options);
  if (g_variant_lookup (options, "language", "&s", &language))
    wg_setup_set (setup, "language", language, NULL);
}

WgSetup *
wg_last_setup_load (GSettings *settings, const WgGame *game)
{
  g_autoptr (GVariant) lobbies = g_settings_get_value (settings, "lobbies");
  g_autoptr (GVariantIter) seats = NULL;
  g_autoptr (GVariantIter) options = NULL;
  WgSetup *setup = wg_setup_new (game);
  g_autofree char *path = NULL;
  const char *name, *value;

  if (g_variant_lookup (lobbies, game->id, "(a(ss)a{ss})", &seats, &options))
    {
      while (g_variant_iter_loop (seats, "(&s&s)", &name, &value))
        wg_setup_add_seat (setup, name, wg_choice_find (game->bot_levels, value) ? value : NULL,
                           NULL);
      while (g_variant_iter_loop (options, "{&s&s}", &name, &value))
        if (g_str_equal (name, OWN_LIST) && path == NULL)
          path = g_filename_from_uri (value, NULL, NULL);
        else if (g_str_equal (name, OWN_LIST_NAME) && path != NULL)
          wg_setup_set_own_list (setup, path, value);
        else
          wg_setup_set (setup, name, value, NULL);
    }
  else
    borrow_language (lobbies, setup);
  while (setup->n_seats < game->min_seats)
    wg_setup_add_seat (setup, NULL, setup->n_seats > 0 ? game->default_bot : NULL, NULL);
  return setup;
}

static GVariant *
pack (const WgSetup *setup)
{
  g_autofree char *uri =
      setup->list_name != NULL ? g_filename_to_uri (setup->word_file, NULL, NULL) : NULL;
  GVariantBuilder seats, options;

  g_variant_builder_init (&seats, G_VARIANT_TYPE ("a(ss)"));
  for (const WgSeat *seat = setup->seats; seat < setup->seats + setup->n_seats; seat++)
    if (seat->device == NULL)
      g_variant_builder_add (&seats, "(ss)", seat->name != NULL ? seat->name : "",
                             seat->bot != NULL ? seat->bot : "");
  g_variant_builder_init (&options, G_VARIANT_TYPE ("a{ss}"));
  for (const WgOption *option = setup->game->options; option->key != NULL; option++)
    g_variant_builder_add (&options, "{ss}", option->key, wg_setup_get (setup, option->key));
  if (uri != NULL)
    {
      g_variant_builder_add (&options, "{ss}", OWN_LIST, uri);
      g_variant_builder_add (&options, "{ss}", OWN_LIST_NAME, setup->list_name);
    }
  return g_variant_new ("(a(ss)a{ss})", &seats, &options);
}

void
wg_last_setup_store (GSettings *settings, const WgSetup *setup)
{
  g_autoptr (GVariant) before = g_settings_get_value (settings, "lobbies");
  GVariantBuilder lobbies;
  GVariantIter iter;
  GVariant *lobby;
  const char *id;

  g_variant_builder_init (&lobbies, g_variant_get_type (before));
  g_variant_iter_init (&iter, before);
  while (g_variant_iter_loop (&iter, "{&s@*}", &id, &lobby))
    if (!g_str_equal (id, setup->game->id))
      g_variant_builder_add (&lobbies, "{s@*}", id, lobby);
  g_variant_builder_add (&lobbies, "{s@*}", setup->game->id, pack (setup));
  g_settings_set_value (settings, "lobbies", g_variant_builder_end (&lobbies));
  g_settings_set_string (settings, "last-game", setup->game->id);
}

const WgGame *
wg_last_setup_get_game (GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, "last-game");
  const WgGame *game = wg_deal_find_game (id, NULL);

  return game != NULL ? game : wg_deal_get_game (0);
}
