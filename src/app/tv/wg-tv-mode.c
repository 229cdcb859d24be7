/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-mode.h"

#include "wg-tv-monitors.h"
#include "wg-tv-sole.h"
#include "wg-tv-style.h"
#include "wg-tv-window.h"

#include <glib/gi18n.h>

struct _WgTvMode
{
  GObject parent_instance;

  GtkApplication *app;
  WgOpenGame *open_game;
  WgMatch *match; /* weak */
  GSimpleAction *action;
  gboolean is_on;

  WgWindow *window; /* weak */
  WgTvMonitors *monitors;
  gboolean has_looked; /* the monitors that were there from the start are no news */
  gboolean had_other;
  gboolean was_mirrored;
  AdwToast *offer; /* weak */

  /* While it is on, there is one of these, or neither before the window is on a monitor. */
  GtkWindow *tv;
  WgTvSole *sole;
  GdkMonitor *tv_monitor;

  /* To many desktops, mirroring a TV looks just like unplugging it. So for the rest of the game,
   * racks wait for Ready. */
  gboolean may_be_mirrored;

  guint inhibitor;
  guint updater;
};

G_DEFINE_FINAL_TYPE (WgTvMode, wg_tv_mode, G_TYPE_OBJECT)

static void
guard_racks (WgTvMode *self)
{
  WgScreen *screen = wg_open_game_get_screen (self->open_game);
  gboolean is_overlooked = self->is_on ? self->tv == NULL : self->may_be_mirrored;

  if (screen != NULL)
    wg_screen_set_overlooked (screen, is_overlooked);
}

/* On Wayland it holds only for as long as the window that it was asked for. */
static void
keep_awake (WgTvMode *self, gboolean is_kept)
{
  if (is_kept && self->inhibitor == 0)
    self->inhibitor =
        gtk_application_inhibit (self->app, self->tv != NULL ? self->tv : GTK_WINDOW (self->window),
                                 GTK_APPLICATION_INHIBIT_IDLE, _ ("A game is on the TV"));
  else if (!is_kept && self->inhibitor != 0)
    {
      gtk_application_uninhibit (self->app, self->inhibitor);
      self->inhibitor = 0;
    }
}

static void
take_down (WgTvMode *self)
{
  keep_awake (self, FALSE);
  g_clear_pointer (&self->tv, gtk_window_destroy);
  g_clear_object (&self->tv_monitor);
  if (self->sole != NULL)
    wg_tv_sole_leave (self->sole);
  g_clear_object (&self->sole);
}

static void
set_on (WgTvMode *self, gboolean is_on)
{
  self->is_on = is_on;
  g_simple_action_set_state (self->action, g_variant_new_boolean (is_on));
  if (!is_on)
    take_down (self);
}

static gboolean
turn_off (WgTvMode *self)
{
  g_action_change_state (G_ACTION (self->action), g_variant_new_boolean (FALSE));
  return GDK_EVENT_STOP;
}

static void
set_up (WgTvMode *self)
{
  GdkMonitor *other = wg_tv_monitors_find_other (self->monitors);

  if (other != NULL && !wg_tv_monitors_is_mirrored (self->monitors))
    {
      self->may_be_mirrored = FALSE;
      self->tv_monitor = g_object_ref (other);
      wg_tv_style_fit (other);
      self->tv = wg_tv_window_open (GTK_WINDOW (self->window), other);
      g_signal_connect_swapped (self->tv, "close-request", G_CALLBACK (turn_off), self);
    }
  else if (wg_tv_monitors_get_own (self->monitors) != NULL
           && !wg_open_game_is_busy (self->open_game))
    {
      self->sole = wg_tv_sole_new (self->window);
      g_signal_connect_swapped (self->sole, "cancelled", G_CALLBACK (turn_off), self);
    }
}

static void
offer (WgTvMode *self, const char *title, gboolean can_be_used)
{
  if (self->offer != NULL)
    adw_toast_dismiss (self->offer);
  g_clear_weak_pointer (&self->offer);
  if (title == NULL)
    return;
  g_set_weak_pointer (&self->offer, adw_toast_new (title));
  if (can_be_used)
    g_object_set (self->offer, "button-label", _ ("_Play on TV"), "action-name", "app.tv",
                  "timeout", 20, NULL);
  wg_window_add_toast (self->window, self->offer);
}

/* Or else the desktop would move the TV's window over the main one. */
static void
close_lost_tv (WgTvMode *self)
{
  gboolean is_mirrored = wg_tv_monitors_is_mirrored (self->monitors);

  if (!is_mirrored && wg_tv_monitors_is_apart (self->monitors, self->tv_monitor))
    return;
  self->may_be_mirrored = TRUE;
  take_down (self);
  set_on (self, is_mirrored);
  if (!is_mirrored)
    offer (self, _ ("The game is no longer on the TV"), FALSE);
}

static void
notice_new_monitors (WgTvMode *self)
{
  gboolean is_mirrored = wg_tv_monitors_is_mirrored (self->monitors);
  gboolean has_other = !is_mirrored && wg_tv_monitors_find_other (self->monitors) != NULL;
  gboolean is_newly_mirrored = self->has_looked && is_mirrored && !self->was_mirrored;
  gboolean has_new_other = self->has_looked && has_other && !self->had_other;

  if (self->sole != NULL && has_new_other)
    take_down (self);
  else if (!self->is_on && (has_new_other || is_newly_mirrored))
    offer (self, _ ("Another screen is connected"), TRUE);

  self->may_be_mirrored |= is_newly_mirrored;
  self->has_looked = TRUE;
  self->had_other = has_other;
  self->was_mirrored = is_mirrored;
}

static void
update (WgTvMode *self)
{
  WgMatch *match = wg_open_game_get_match (self->open_game);
  GdkMonitor *own = self->window != NULL ? wg_tv_monitors_get_own (self->monitors) : NULL;

  if (self->tv != NULL)
    close_lost_tv (self);
  if (own != NULL)
    notice_new_monitors (self);
  if (own != NULL && self->is_on && self->tv == NULL && self->sole == NULL)
    set_up (self);
  if (self->tv != NULL || (self->sole != NULL && own != NULL))
    wg_tv_style_fit (self->tv != NULL ? self->tv_monitor : own);
  guard_racks (self);
  keep_awake (self, (self->tv != NULL || self->sole != NULL) && match != NULL
                        && wg_match_get_status (match).phase != WG_PHASE_OVER);
}

static gboolean
on_idle (gpointer user_data)
{
  WG_TV_MODE (user_data)->updater = 0;
  update (user_data);
  return G_SOURCE_REMOVE;
}

/* Once the monitors are all in place, but before the next frame. */
static void
update_soon (WgTvMode *self)
{
  if (self->updater == 0)
    self->updater = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_idle, self, NULL);
}

static void
on_game_changed (WgTvMode *self)
{
  WgMatch *match = wg_open_game_get_match (self->open_game);

  if (match != self->match)
    self->may_be_mirrored &= self->was_mirrored;
  if (g_set_weak_pointer (&self->match, match) && match != NULL)
    g_signal_connect_object (match, "changed", G_CALLBACK (update_soon), self, G_CONNECT_SWAPPED);
  guard_racks (self);
  update_soon (self);
}

static void
on_change_state (WgTvMode *self, GVariant *state)
{
  offer (self, NULL, FALSE);
  set_on (self, g_variant_get_boolean (state));
  update (self);
}

static void
on_racks_chosen (WgTvMode *self, GVariant *place)
{
  if (self->sole != NULL)
    wg_tv_sole_place_racks (self->sole, g_variant_get_string (place, NULL));
}

/* Before its surface is gone. */
static void
on_window_unmapped (WgTvMode *self)
{
  /* Not uncovered again, as the window may still be fading out. */
  self->may_be_mirrored = TRUE;
  set_on (self, FALSE);
}

void
wg_tv_mode_attach (WgTvMode *self, WgWindow *window)
{
  g_set_weak_pointer (&self->window, window);
  g_clear_object (&self->monitors);
  self->monitors = wg_tv_monitors_new (gtk_native_get_surface (GTK_NATIVE (window)));
  g_signal_connect_swapped (self->monitors, "changed", G_CALLBACK (update_soon), self);
  g_signal_connect_object (window, "unmap", G_CALLBACK (on_window_unmapped), self,
                           G_CONNECT_SWAPPED);
  update_soon (self);
}

static void
wg_tv_mode_finalize (GObject *object)
{
  WgTvMode *self = WG_TV_MODE (object);

  g_clear_handle_id (&self->updater, g_source_remove);
  g_clear_weak_pointer (&self->match);
  g_clear_weak_pointer (&self->offer);
  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->monitors);
  g_object_unref (self->action);
  G_OBJECT_CLASS (wg_tv_mode_parent_class)->finalize (object);
}

static void
wg_tv_mode_class_init (WgTvModeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_tv_mode_finalize;
}

static void
wg_tv_mode_init (WgTvMode *self)
{
  self->action = g_simple_action_new_stateful ("tv", NULL, g_variant_new_boolean (FALSE));
}

WgTvMode *
wg_tv_mode_new (WgApplication *app)
{
  WgTvMode *self = g_object_new (WG_TYPE_TV_MODE, NULL);
  g_autoptr (GSimpleAction) racks = g_simple_action_new ("tv-racks", G_VARIANT_TYPE_STRING);

  self->app = GTK_APPLICATION (app);
  self->open_game = wg_application_get_open_game (app);
  g_signal_connect_object (self->open_game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->open_game, "notify::busy", G_CALLBACK (update_soon), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (self->action, "change-state", G_CALLBACK (on_change_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (racks, "activate", G_CALLBACK (on_racks_chosen), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (app), G_ACTION (self->action));
  g_action_map_add_action (G_ACTION_MAP (app), G_ACTION (racks));
  return self;
}
