/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-dock.h"

#include "wg-action-buttons.h"
#include "wg-fuse-view.h"
#include "wg-rack-view.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

#define BUTTONS_TO_A_ROW 3
#define NOTE_LINES 2
#define ANSWER_LINES 5

struct _WgDock
{
  GtkBox parent_instance;

  WgFuseView *fuse;
  GtkLabel *note;
  GtkWidget *rack_place;
  WgRackView *rack;
  GtkWidget *ready;
  GtkBox *main_row;
  GtkBox *minor_row;
  GtkEntry *move_box;
};

G_DEFINE_FINAL_TYPE (WgDock, wg_dock, GTK_TYPE_BOX)

static guint input_signal;

static GArray *
select_actions (const WgScene *scene, WgActionFlags kind)
{
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (WgAction));

  for (guint i = 0; i < scene->actions->len; i++)
    {
      const WgAction *action = &g_array_index (scene->actions, WgAction, i);

      if ((action->flags & (WG_ACTION_TUCKED_AWAY | WG_ACTION_MINOR)) == kind)
        g_array_append_val (chosen, *action);
    }
  return chosen;
}

/* Equal widths line up with the row above, but would cut a long label short. */
static void
loosen_if_crowded (GtkBox *row)
{
  int width = gtk_widget_get_width (GTK_WIDGET (row)), natural;

  gtk_widget_measure (GTK_WIDGET (row), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  if (width > 0 && natural > width)
    gtk_box_set_homogeneous (row, FALSE);
}

/* The second row, once needed, stays: the board must not jump as buttons come and go. */
static void
update_buttons (WgDock *self, const WgScene *scene, gboolean is_live)
{
  g_autoptr (GArray) major = select_actions (scene, 0);
  g_autoptr (GArray) minor = select_actions (scene, WG_ACTION_MINOR);
  gboolean is_mixed;

  if (!is_live || major->len == 0)
    {
      g_array_set_size (major, 0);
      g_array_set_size (minor, 0);
      wg_actions_add (major, "pass", _ ("Pass"), WG_ACTION_DISABLED);
    }
  if (major->len + minor->len > BUTTONS_TO_A_ROW)
    gtk_widget_set_visible (GTK_WIDGET (self->minor_row), TRUE);
  is_mixed = minor->len > 0 && !gtk_widget_get_visible (GTK_WIDGET (self->minor_row));
  if (is_mixed)
    {
      g_array_prepend_vals (major, minor->data, minor->len);
      g_array_set_size (minor, 0);
    }
  gtk_box_set_homogeneous (self->main_row, !is_mixed);
  wg_action_buttons_update (self->main_row, (WgAction *) major->data, major->len);
  wg_action_buttons_update (self->minor_row, (WgAction *) minor->data, minor->len);
  gtk_box_set_homogeneous (self->minor_row, minor->len <= BUTTONS_TO_A_ROW);
  loosen_if_crowded (self->minor_row);
}

void
wg_dock_set_scene (WgDock *self, const WgScene *scene, WgFuse *fuse, gboolean is_live)
{
  const char *note = (is_live || scene->note_is_answer) && scene->note != NULL ? scene->note : "";
  g_autofree char *line = g_strdelimit (g_strdup (note), "\n", ' ');

  wg_fuse_view_follow (self->fuse, fuse);
  gtk_label_set_text (self->note, line);
  gtk_label_set_lines (self->note, scene->note_is_answer ? ANSWER_LINES : NOTE_LINES);
  wg_widget_set_css_class (GTK_WIDGET (self->note), "error", scene->note_is_refusal);

  gtk_widget_set_visible (self->rack_place, scene->rack.n_slots > 0);
  wg_rack_view_set_rack (self->rack, &scene->rack, scene->is_traced);
  wg_rack_view_set_covered (self->rack, scene->is_covered);
  gtk_widget_set_visible (self->ready, scene->is_covered);
  gtk_widget_set_visible (GTK_WIDGET (self->main_row), !scene->is_watching);
  update_buttons (self, scene, is_live);
}

GtkWidget *
wg_dock_get_ready_button (WgDock *self)
{
  return self->ready;
}

gboolean
wg_dock_is_covering (WgDock *self, GtkWidget *widget)
{
  return gtk_widget_get_visible (self->ready)
         && gtk_widget_is_ancestor (widget, GTK_WIDGET (self->rack));
}

GtkEntry *
wg_dock_get_move_box (WgDock *self)
{
  return self->move_box;
}

static void
on_rack_input (WgDock *self, const WgInput *input)
{
  g_signal_emit (self, input_signal, 0, input);
}

static void
wg_dock_class_init (WgDockClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  input_signal = g_signal_new ("input", WG_TYPE_DOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (WG_TYPE_FUSE_VIEW);
  g_type_ensure (WG_TYPE_RACK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("dock.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgDock, fuse);
  gtk_widget_class_bind_template_child (widget_class, WgDock, note);
  gtk_widget_class_bind_template_child (widget_class, WgDock, rack_place);
  gtk_widget_class_bind_template_child (widget_class, WgDock, rack);
  gtk_widget_class_bind_template_child (widget_class, WgDock, ready);
  gtk_widget_class_bind_template_child (widget_class, WgDock, main_row);
  gtk_widget_class_bind_template_child (widget_class, WgDock, minor_row);
  gtk_widget_class_bind_template_child (widget_class, WgDock, move_box);
  gtk_widget_class_bind_template_callback (widget_class, on_rack_input);
  gtk_widget_class_set_css_name (widget_class, "dock");
}

static void
wg_dock_init (WgDock *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_rack_view_make_interactive (self->rack);
  /* Or it would be read out at every visit. */
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->move_box),
                                 GTK_ACCESSIBLE_PROPERTY_PLACEHOLDER);
}
