/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-play-actions.h"

static const char *const named_actions[] = { "allow", "cycle",  "end",     "hint", "pass",
                                             "pause", "resign", "shuffle", "swap", "take-back" };

static void
on_act (GSimpleAction *action, GVariant *id, WgScreen *screen)
{
  wg_screen_act (screen, g_variant_get_string (id, NULL));
}

static void
on_named_action (GAction *action, GVariant *parameter, WgScreen *screen)
{
  const char *id = g_action_get_name (action);
  gboolean resumes = g_str_equal (id, "pause") && wg_match_is_paused (wg_screen_get_match (screen));

  wg_screen_act (screen, resumes ? "resume" : id);
}

static void
update (GActionMap *actions, WgScreen *screen)
{
  const WgScene *scene = wg_screen_get_scene (screen);

  for (gsize i = 0; i < G_N_ELEMENTS (named_actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (actions, named_actions[i])),
        wg_scene_offers (scene, named_actions[i])
            || (g_str_equal (named_actions[i], "pause") && wg_scene_offers (scene, "resume")));
}

void
wg_play_actions_install (GtkWidget *widget, WgScreen *screen)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) act = g_simple_action_new ("act", G_VARIANT_TYPE_STRING);

  g_signal_connect_object (act, "activate", G_CALLBACK (on_act), screen, 0);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (act));
  for (gsize i = 0; i < G_N_ELEMENTS (named_actions); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (named_actions[i], NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (on_named_action), screen, 0);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }

  g_signal_connect_object (screen, "scene-changed", G_CALLBACK (update), group, G_CONNECT_SWAPPED);
  update (G_ACTION_MAP (group), screen);
  gtk_widget_insert_action_group (widget, "game", G_ACTION_GROUP (group));
}
