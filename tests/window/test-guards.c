/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Traps in GTK that real input springs only by rare timing, or after hours. */

#include "wg-action-buttons.h"
#include "wg-compat.h"
#include "wg-deal.h"
#include "wg-focus-guard.h"
#include "wg-move-log.h"

static GtkWidget *
show_window (GtkWidget *first, GtkWidget *second)
{
  GtkWidget *window = gtk_window_new (), *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);
  gtk_window_set_child (GTK_WINDOW (window), box);
  gtk_window_present (GTK_WINDOW (window));
  while (!gtk_window_is_active (GTK_WINDOW (window)) || gtk_widget_get_width (first) == 0)
    g_main_context_iteration (NULL, TRUE);
  return window;
}

static void
run_what_is_due (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static int n_refocused;

static void
refocus (GtkWindow *window)
{
  n_refocused++;
  gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD);
}

static void
test_dropped_focus (void)
{
  GtkWidget *first = gtk_button_new (), *second = gtk_button_new ();
  GtkWindow *window = GTK_WINDOW (show_window (first, second));

  wg_focus_guard_attach (window, refocus);
  gtk_window_set_focus (window, NULL);
  gtk_widget_grab_focus (second);
  run_what_is_due ();
  g_assert_cmpint (n_refocused, ==, 0);

  gtk_widget_set_sensitive (second, FALSE);
  run_what_is_due ();
  g_assert_true (gtk_window_get_focus (window) == first);

  gtk_widget_set_sensitive (first, FALSE);
  run_what_is_due ();
  g_assert_cmpint (n_refocused, ==, 2);
  gtk_window_destroy (window);
}

static gboolean
keep_motion (GtkEventController *controller, GdkEvent *event, GdkEvent **motion)
{
  if (*motion == NULL && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
      && gdk_event_get_modifier_state (event) & GDK_BUTTON2_MASK)
    *motion = gdk_event_ref (event);
  return GDK_EVENT_PROPAGATE;
}

static void
xdotool (const char *words)
{
  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
}

/* With a button held, so that no tooltip is due later. */
static GdkEvent *
drag_over (GtkWidget *popover)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  GdkPopup *popup = GDK_POPUP (gtk_native_get_surface (GTK_NATIVE (popover)));
  g_autofree char *press = NULL;
  GdkEvent *motion = NULL;

  g_signal_connect (events, "event", G_CALLBACK (keep_motion), &motion);
  gtk_widget_add_controller (popover, events);
  gdk_display_sync (gdk_display_get_default ());
  press = g_strdup_printf ("getactivewindow mousemove --window %%1 %d %d mousedown 2",
                           gdk_popup_get_position_x (popup) + 50,
                           gdk_popup_get_position_y (popup) + 50);
  xdotool (press);
  xdotool ("mousemove_relative 1 1");
  while (motion == NULL)
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_remove_controller (popover, events);
  return motion;
}

static void
test_pointer_in_a_removed_menu (void)
{
  g_autoptr (GtkWidget) button = g_object_ref_sink (gtk_menu_button_new ());
  GtkWidget *other = gtk_button_new (), *window = show_window (button, other);
  GtkWidget *popover = gtk_popover_new ();
  int height;
  g_autoptr (GdkEvent) motion = NULL;
  gboolean is_handled;

  wg_compat_guard_popovers ();
  gtk_widget_set_size_request (popover, 100, 100);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (button), popover);
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  motion = drag_over (popover);

  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
  gtk_widget_set_visible (button, FALSE);
  gdk_display_sync (gdk_display_get_default ());
  run_what_is_due ();
  g_signal_emit_by_name (gdk_event_get_surface (motion), "event", motion, &is_handled);
  height = gtk_widget_get_height (other);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (button)), button);
  gtk_widget_set_size_request (other, -1, height + 100);
  while (gtk_widget_get_height (other) == height)
    g_main_context_iteration (NULL, TRUE);
  xdotool ("mouseup 2");
  g_assert_true (gtk_widget_get_sensitive (popover));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_setting_after_a_scroller (void)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();
  GtkWidget *window = show_window (gtk_button_new (), scroller);
  GtkSettings *settings = gtk_widget_get_settings (window);
  gpointer address = scroller;

  wg_compat_guard_scrollers ();
  g_object_add_weak_pointer (G_OBJECT (scroller), (gpointer *) &scroller);
  gtk_window_destroy (GTK_WINDOW (window));
  while (scroller != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (
      g_signal_handler_find (settings, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, address), ==, 0);
  g_object_set (settings, "gtk-overlay-scrolling", FALSE, NULL);
}

/* As they would be as widgets' names. */
static void
test_words_are_not_kept_for_good (void)
{
  g_autoptr (WgSetup) setup = wg_setup_new (wg_deal_find_game ("clash", NULL));
  g_autoptr (WgScene) scene = wg_scene_new (setup);
  g_autoptr (GtkWidget) log = g_object_ref_sink (g_object_new (WG_TYPE_MOVE_LOG, NULL));
  WgLogEntry entry = { .sentence = "Ada played QUARK.", .word = "QUARK", .aside = "", .gain = "5" };
  WgAction missed = { "show:A1-B2-C3", "LOG", 0 };
  g_autoptr (GtkWidget) button = g_object_ref_sink (wg_action_button_new (&missed));

  g_array_append_val (scene->log, entry);
  wg_move_log_set_scene (WG_MOVE_LOG (log), scene);
  g_assert_cmpuint (g_quark_try_string (entry.word), ==, 0);
  g_assert_cmpuint (g_quark_try_string (missed.id), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/guards/dropped-focus", test_dropped_focus);
  g_test_add_func ("/guards/pointer-in-a-removed-menu", test_pointer_in_a_removed_menu);
  g_test_add_func ("/guards/setting-after-a-scroller", test_setting_after_a_scroller);
  g_test_add_func ("/guards/words-are-not-kept-for-good", test_words_are_not_kept_for_good);
  return g_test_run ();
}
