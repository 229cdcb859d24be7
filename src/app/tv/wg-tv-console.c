/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-console.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-tv-stage.h"
#include "wg-tv-style.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

#define LINGER_SECONDS 4

struct _WgTvConsole
{
  AdwBin parent_instance;

  GtkWidget *stage;
  GtkWidget *bar;
  GtkLabel *notice;
  GtkWidget *rematch;
  GtkWidget *bracket;
  GtkWidget *back;
  GtkWidget *phones;

  gboolean is_needed;
  guint linger_timer;
  graphene_point_t pointer;
};

G_DEFINE_FINAL_TYPE (WgTvConsole, wg_tv_console, ADW_TYPE_BIN)

/* The bar only fades, so that the keyboard and a screen reader always reach it. */
static void
show_bar (WgTvConsole *self)
{
  gboolean is_shown = self->is_needed || self->linger_timer != 0;

  wg_widget_set_css_class (self->bar, "resting", !is_shown);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->linger_timer != 0 ? NULL : "none");
}

static gboolean
on_lingered (gpointer user_data)
{
  WG_TV_CONSOLE (user_data)->linger_timer = 0;
  show_bar (user_data);
  return G_SOURCE_REMOVE;
}

static void
wake (WgTvConsole *self)
{
  g_clear_handle_id (&self->linger_timer, g_source_remove);
  self->linger_timer = g_timeout_add_seconds (LINGER_SECONDS, on_lingered, self);
  show_bar (self);
}

/* GTK also reports a pointer at rest, whenever what is under it changes. */
static void
on_pointer_moved (WgTvConsole *self, double x, double y)
{
  graphene_point_t pointer = GRAPHENE_POINT_INIT (x, y);

  if (!graphene_point_equal (&pointer, &self->pointer))
    wake (self);
  self->pointer = pointer;
}

static gboolean
on_key_pressed (WgTvConsole *self)
{
  wake (self);
  return GDK_EVENT_PROPAGATE;
}

void
wg_tv_console_update (WgTvConsole *self, WgScreen *screen)
{
  const WgScene *scene = screen != NULL ? wg_screen_get_scene (screen) : NULL;
  gboolean is_over = scene != NULL && scene->is_over;
  gboolean is_pairing = wg_open_game_is_pairing (wg_application_get_default_open_game ());
  g_autofree char *notice = NULL;

  if (scene != NULL && scene->is_covered)
    /* Translators: %s is the player whose turn it is. */
    notice = g_strdup_printf (_ ("%s has no phone, and racks stay off the TV."),
                              scene->players[scene->turn].name);
  if (notice != NULL && !g_str_equal (notice, gtk_label_get_text (self->notice)))
    wg_compat_announce (GTK_WIDGET (self), notice);
  wg_label_show_text (self->notice, notice);

  gtk_widget_set_visible (self->rematch, is_over && !is_pairing);
  gtk_widget_set_visible (self->bracket, is_over && is_pairing);
  gtk_widget_set_visible (self->back, scene != NULL);
  /* The welcome's cards lead to the lobby. */
  gtk_widget_set_can_focus (self->stage, scene == NULL);
  gtk_widget_set_can_target (self->stage, scene == NULL);
  self->is_needed = notice != NULL;
  show_bar (self);
}

static gboolean
wg_tv_console_grab_focus (GtkWidget *widget)
{
  WgTvConsole *self = WG_TV_CONSOLE (widget);

  return gtk_widget_child_focus (self->stage, GTK_DIR_TAB_FORWARD)
         || gtk_widget_grab_focus (self->phones);
}

static void
wg_tv_console_dispose (GObject *object)
{
  G_OBJECT_CLASS (wg_tv_console_parent_class)->dispose (object);
  g_clear_handle_id (&WG_TV_CONSOLE (object)->linger_timer, g_source_remove);
}

static void
wg_tv_console_class_init (WgTvConsoleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_tv_console_dispose;
  widget_class->focus = wg_bin_focus_child;
  widget_class->grab_focus = wg_tv_console_grab_focus;

  g_type_ensure (WG_TYPE_TV_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, WG_TV_RESOURCE ("tv-console.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgTvConsole, stage);
  gtk_widget_class_bind_template_child (widget_class, WgTvConsole, bar);
  gtk_widget_class_bind_template_child (widget_class, WgTvConsole, notice);
  gtk_widget_class_bind_template_child (widget_class, WgTvConsole, rematch);
  gtk_widget_class_bind_template_child (widget_class, WgTvConsole, bracket);
  gtk_widget_class_bind_template_child (widget_class, WgTvConsole, back);
  gtk_widget_class_bind_template_child (widget_class, WgTvConsole, phones);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
wg_tv_console_init (WgTvConsole *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wake (self);
}
