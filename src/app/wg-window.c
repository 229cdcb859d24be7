/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-window.h"

#include "wg-actions.h"
#include "wg-application.h"
#include "wg-compat.h"
#include "wg-daily-actions.h"
#include "wg-focus-guard.h"
#include "wg-list-actions.h"
#include "wg-menu-guard.h"
#include "wg-play-page.h"
#include "wg-record-actions.h"
#include "wg-room-invitation.h"
#include "wg-start-page.h"
#include "wg-tournament-page.h"
#include "wg-tournament.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

/* Short, as a toast would cover Start Game in the lobby that often comes next. */
#define SUCCESS_SECONDS 2

struct _WgWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkBox *body;
  WgPageStack *pages;

  WgOpenGame *open_game;
  WgScreen *screen; /* the one that the play page was made for */
};

G_DEFINE_FINAL_TYPE (WgWindow, wg_window, ADW_TYPE_APPLICATION_WINDOW)

GtkWidget *
wg_window_show_page (WgWindow *self, GType type)
{
  GtkWidget *page = wg_page_stack_find (self->pages, type);

  wg_open_game_look_away (self->open_game);
  if (page != NULL)
    wg_page_stack_pop_to (self->pages, page);
  else
    wg_page_stack_push (self->pages, g_object_new (type, NULL));
  return wg_page_stack_get_top (self->pages);
}

WgPageStack *
wg_window_get_pages (WgWindow *self)
{
  return self->pages;
}

static void
focus_what_is_shown (GtkWindow *window)
{
  WgWindow *self = WG_WINDOW (window);
  GtkWidget *shown = gtk_widget_get_visible (GTK_WIDGET (self->pages))
                         ? wg_page_stack_get_top (self->pages)
                         : gtk_widget_get_last_child (GTK_WIDGET (self->body));

  if (!gtk_widget_grab_focus (shown))
    gtk_widget_child_focus (shown, GTK_DIR_TAB_FORWARD);
}

void
wg_window_set_cover (WgWindow *self, GtkWidget *cover)
{
  GtkWidget *pages = GTK_WIDGET (self->pages), *before = gtk_widget_get_next_sibling (pages);

  /* An entry that is made insensitive with the focus in it never hears that it has lost that. */
  if (cover != NULL)
    gtk_root_set_focus (GTK_ROOT (self), NULL);
  /* Hidden alone, a page could still take the focus. */
  gtk_widget_set_sensitive (pages, cover == NULL);
  gtk_widget_set_visible (pages, cover == NULL);
  if (cover != NULL)
    gtk_box_append (self->body, cover);
  focus_what_is_shown (GTK_WINDOW (self));
  if (before != NULL)
    gtk_box_remove (self->body, before);
}

void
wg_window_add_toast (WgWindow *self, AdwToast *toast)
{
  g_autofree char *text = NULL;

  if (pango_parse_markup (adw_toast_get_title (toast), -1, 0, NULL, &text, NULL, NULL))
    wg_compat_announce (GTK_WIDGET (self), text);
  adw_toast_overlay_add_toast (self->toasts, toast);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->toasts)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (child != adw_toast_overlay_get_child (self->toasts))
      wg_compat_name_controls (child);
}

void
wg_window_report_success (WgWindow *self, const char *markup)
{
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, SUCCESS_SECONDS);
  wg_window_add_toast (self, toast);
}

static void
on_recorded (WgWindow *self, const char *problem)
{
  g_autofree char *title = NULL;

  if (problem == NULL)
    return;
  /* Translators: %s is why, such as "The disk is full." */
  title = g_markup_printf_escaped (_ ("The result is not stored yet. %s"), problem);
  wg_window_add_toast (self, adw_toast_new (title));
}

static void
show_open_game (WgWindow *self)
{
  GtkWidget *start = wg_page_stack_find (self->pages, WG_TYPE_START_PAGE);
  GtkWidget *play = wg_page_stack_find (self->pages, WG_TYPE_PLAY_PAGE);
  gboolean is_new = g_set_object (&self->screen, wg_open_game_get_screen (self->open_game));

  if (self->screen == NULL && start != NULL)
    wg_page_stack_pop_to (self->pages, start);
  else if (self->screen == NULL)
    wg_page_stack_replace (self->pages, NULL, g_object_new (WG_TYPE_START_PAGE, NULL));
  else if (!is_new)
    wg_page_stack_pop_to (self->pages, play);
  else
    {
      play = g_object_new (WG_TYPE_PLAY_PAGE, NULL);
      wg_play_page_set_screen (WG_PLAY_PAGE (play), self->screen);
      wg_daily_actions_dress_page (WG_PLAY_PAGE (play));
      if (wg_open_game_is_pairing (self->open_game))
        {
          GtkWidget *bracket = wg_page_stack_find (self->pages, WG_TYPE_TOURNAMENT_PAGE);

          wg_play_page_set_onward (WG_PLAY_PAGE (play), _ ("Back to Bracket"), "win.tournament");
          start = bracket != NULL ? bracket : start;
        }
      wg_page_stack_replace (self->pages, start, play);
    }
}

void
wg_window_show_tournament (WgWindow *self)
{
  if (wg_page_stack_find (self->pages, WG_TYPE_TOURNAMENT_PAGE) == NULL)
    wg_open_game_close (self->open_game);
  else
    {
      /* Not by way of the start page, which would drop the bracket. */
      g_signal_handlers_block_by_func (self->open_game, show_open_game, self);
      wg_open_game_close (self->open_game);
      g_signal_handlers_unblock_by_func (self->open_game, show_open_game, self);
      g_clear_object (&self->screen);
    }
  wg_window_show_page (self, WG_TYPE_TOURNAMENT_PAGE);
}

static void
on_busy_changed (WgWindow *self)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   wg_open_game_is_busy (self->open_game) ? "progress" : NULL);
}

/* A room that opens is shown, wherever that does not cover a game. */
static void
on_room_opened (WgWindow *self)
{
  g_autofree char *sentence = wg_room_invitation_dup_sentence ();

  if (WG_IS_START_PAGE (wg_page_stack_get_top (self->pages))
      && gtk_widget_get_visible (GTK_WIDGET (self->pages)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.new-game", NULL);
  wg_compat_announce (GTK_WIDGET (self), sentence);
}

static void
on_problem (WgWindow *self, const char *heading, const char *body)
{
  if (wg_open_game_get_screen (self->open_game) == NULL
      && wg_page_stack_find (self->pages, WG_TYPE_START_PAGE) == NULL)
    show_open_game (self);
  wg_open_game_look_away (self->open_game);
  wg_compat_alert (GTK_WINDOW (self), heading, body);
}

gboolean
wg_window_question_quitting (WgWindow *self)
{
  const char *problem = wg_open_game_get_save_problem (self->open_game);
  g_autofree char *body = NULL;

  if (problem == NULL)
    return FALSE;
  /* Translators: %s is why, such as "The disk is full." */
  body = g_strdup_printf (_ ("The latest moves are not saved, and would be lost. %s"), problem);
  wg_open_game_look_away (self->open_game);
  wg_compat_confirm (GTK_WIDGET (self), _ ("Quit Without Saving?"), body, _ ("Quit"),
                     "app.quit-now");
  return TRUE;
}

static gboolean
wg_window_close_request (GtkWindow *window)
{
  return wg_window_question_quitting (WG_WINDOW (window))
         || GTK_WINDOW_CLASS (wg_window_parent_class)->close_request (window);
}

static void
restore_size (WgWindow *self)
{
  GSettings *settings = wg_application_get_default_settings ();
  int width = 0, height = 0;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 0), MAX (height, 0));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

/* For X11. By name, the icon would load an SVG renderer, and its 6 MB, before the first frame. */
static void
wg_window_realize (GtkWidget *widget)
{
  g_autoptr (GdkTexture) icon = gdk_texture_new_from_resource (WG_RESOURCE_PATH "/window-icon.png");

  GTK_WIDGET_CLASS (wg_window_parent_class)->realize (widget);
  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (widget))),
                              &(GList){ icon });
}

static void
wg_window_unmap (GtkWidget *widget)
{
  GSettings *settings = wg_application_get_default_settings ();
  int width = 0, height = 0;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));
  GTK_WIDGET_CLASS (wg_window_parent_class)->unmap (widget);
}

static void
wg_window_dispose (GObject *object)
{
  g_clear_object (&WG_WINDOW (object)->screen);
  gtk_widget_dispose_template (GTK_WIDGET (object), WG_TYPE_WINDOW);
  G_OBJECT_CLASS (wg_window_parent_class)->dispose (object);
}

static void
wg_window_class_init (WgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_window_dispose;
  widget_class->realize = wg_window_realize;
  widget_class->unmap = wg_window_unmap;
  GTK_WINDOW_CLASS (klass)->close_request = wg_window_close_request;

  g_type_ensure (WG_TYPE_PAGE_STACK);
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-window.ui");
  gtk_widget_class_bind_template_child (widget_class, WgWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, WgWindow, body);
  gtk_widget_class_bind_template_child (widget_class, WgWindow, pages);
}

static void
wg_window_init (WgWindow *self)
{
  WgHost *host = wg_application_get_default_host ();

  self->open_game = wg_application_get_default_open_game ();
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_actions_add_to_window (self);
  wg_daily_actions_add_to_window (self);
  wg_record_actions_add_to_window (self);
  wg_list_actions_add_to_window (self);
  wg_menu_guard_attach (GTK_WINDOW (self), self->pages);
  wg_focus_guard_attach (GTK_WINDOW (self), focus_what_is_shown);
  restore_size (self);

  wg_widget_follow_style (GTK_WIDGET (self));

  g_signal_connect_object (self->open_game, "changed", G_CALLBACK (show_open_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->open_game, "problem", G_CALLBACK (on_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->open_game, "recorded", G_CALLBACK (on_recorded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->open_game, "notify::busy", G_CALLBACK (on_busy_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (host, "opened", G_CALLBACK (on_room_opened), self, G_CONNECT_SWAPPED);
  /* No toast: the pages show who is here, and one would cover Start Game. */
  g_signal_connect_object (host, "told", G_CALLBACK (wg_compat_announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (host, "problem", G_CALLBACK (on_problem), self, G_CONNECT_SWAPPED);
  if (wg_open_game_is_busy (self->open_game))
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (WG_RESOURCE_PATH "/wg-loading-page.ui");

      wg_page_stack_push (self->pages, GTK_WIDGET (gtk_builder_get_object (builder, "page")));
    }
  else if (wg_open_game_get_screen (self->open_game) == NULL && wg_tournament_is_current ())
    {
      show_open_game (self);
      wg_window_show_page (self, WG_TYPE_TOURNAMENT_PAGE);
    }
  else
    show_open_game (self);
}
