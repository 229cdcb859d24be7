/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-play-focus.h"

#include "wg-typing.h"

struct _WgPlayFocus
{
  GObject parent_instance;

  WgPlayFocusParts parts;
  GtkWidget *before_change; /* weak */
  GtkWidget *before_prompt; /* weak */
  gboolean was_on_page;
  gboolean was_asking;
  guint held_key;
};

G_DEFINE_FINAL_TYPE (WgPlayFocus, wg_play_focus, G_TYPE_OBJECT)

static guint ready_signal;

static GtkWidget *
get_focus (WgPlayFocus *self)
{
  GtkRoot *root = gtk_widget_get_root (self->parts.page);

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

static gboolean
is_asking (WgPlayFocus *self)
{
  return gtk_widget_get_visible (self->parts.prompt);
}

/* The question or the text that lies over the table, or NULL. */
static GtkWidget *
get_sheet (WgPlayFocus *self)
{
  if (is_asking (self))
    return self->parts.prompt;
  return gtk_widget_get_can_focus (self->parts.table) ? NULL : self->parts.reader;
}

gboolean
wg_play_focus_grab (WgPlayFocus *self)
{
  GtkWidget *ready = wg_dock_get_ready_button (self->parts.dock);

  if (get_sheet (self) != NULL)
    return gtk_widget_grab_focus (get_sheet (self));
  return gtk_widget_grab_focus (gtk_widget_get_visible (ready) ? ready : self->parts.board);
}

static gboolean
can_keep (WgPlayFocus *self, GtkWidget *focus)
{
  return focus != NULL && gtk_widget_is_ancestor (focus, self->parts.page)
         && gtk_widget_is_visible (focus) && gtk_widget_is_sensitive (focus)
         && !wg_dock_is_covering (self->parts.dock, focus);
}

/* What lies under a question or a text is out of the keyboard's reach. */
static void
update_reach (WgPlayFocus *self)
{
  gtk_widget_set_can_focus (self->parts.table,
                            !is_asking (self) && !gtk_widget_get_visible (self->parts.reader));
}

static void
on_reader_closed (WgPlayFocus *self)
{
  gtk_widget_set_can_focus (self->parts.table, !is_asking (self));
}

/* Back to the square, the rack or the move box that the question was asked from. */
static void
restore (WgPlayFocus *self)
{
  GtkWidget *before = self->before_prompt;

  if (!can_keep (self, before)
      || !gtk_widget_grab_focus (
          gtk_widget_is_ancestor (before, self->parts.board) ? self->parts.board : before))
    wg_play_focus_grab (self);
  g_clear_weak_pointer (&self->before_prompt);
}

void
wg_play_focus_begin_change (WgPlayFocus *self)
{
  GtkWidget *focus = get_focus (self);

  g_set_weak_pointer (&self->before_change, focus);
  self->was_on_page = focus == NULL || gtk_widget_is_ancestor (focus, self->parts.page);
  self->was_asking = is_asking (self);
}

void
wg_play_focus_end_change (WgPlayFocus *self)
{
  update_reach (self);
  if (!self->was_on_page || !gtk_widget_get_mapped (self->parts.page))
    return;
  if (is_asking (self) && !self->was_asking)
    g_set_weak_pointer (&self->before_prompt, self->before_change);
  if (self->was_asking && !is_asking (self))
    restore (self);
  else if (is_asking (self) != self->was_asking || !can_keep (self, self->before_change))
    wg_play_focus_grab (self);
}

/* On the button; and Enter does too on the board and in the empty move box, which have no other use
 * for it while the rack is covered. */
static gboolean
means_ready (WgPlayFocus *self, guint keyval)
{
  GtkWidget *ready = wg_dock_get_ready_button (self->parts.dock);
  GtkEntry *box = wg_dock_get_move_box (self->parts.dock);
  gboolean is_idle = gtk_widget_get_focus_child (self->parts.board) != NULL
                     || (gtk_widget_get_focus_child (GTK_WIDGET (box)) != NULL
                         && gtk_entry_get_text_length (box) == 0);

  return get_focus (self) == ready
         || (gtk_widget_get_visible (ready) && is_idle && wg_key_is_enter (keyval));
}

/* The header bar stays in reach above a sheet, and Escape closes the sheet from there too. */
static gboolean
pass_to_sheet (WgPlayFocus *self, GtkEventControllerKey *keys)
{
  GtkWidget *sheet = get_sheet (self), *focus = get_focus (self);

  return sheet != NULL && focus != NULL && !gtk_widget_is_ancestor (focus, sheet)
         && gtk_widget_get_native (focus) == gtk_widget_get_native (sheet)
         && gtk_event_controller_key_forward (keys, sheet);
}

/* Enter and Space do not repeat: the press that ends one turn must not uncover the next rack. */
static gboolean
on_key_pressed (WgPlayFocus *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventControllerKey *keys)
{
  gboolean is_repeat = keycode == self->held_key;

  if (keyval == GDK_KEY_Escape)
    return pass_to_sheet (self, keys);
  if (!wg_key_is_enter (keyval) && keyval != GDK_KEY_space)
    return GDK_EVENT_PROPAGATE;

  self->held_key = keycode;
  if (is_repeat)
    return GDK_EVENT_STOP;
  /* A button waits a moment before it answers a key, and the next letters would be lost. */
  if (state & GDK_CONTROL_MASK || !means_ready (self, keyval))
    return GDK_EVENT_PROPAGATE;
  g_signal_emit (self, ready_signal, 0);
  return GDK_EVENT_STOP;
}

static void
on_key_released (WgPlayFocus *self, guint keyval, guint keycode)
{
  if (keycode == self->held_key)
    self->held_key = 0;
}

static void
on_page_left (WgPlayFocus *self)
{
  self->held_key = 0;
}

static void
wg_play_focus_dispose (GObject *object)
{
  WgPlayFocus *self = WG_PLAY_FOCUS (object);

  g_clear_weak_pointer (&self->before_change);
  g_clear_weak_pointer (&self->before_prompt);
  G_OBJECT_CLASS (wg_play_focus_parent_class)->dispose (object);
}

static void
wg_play_focus_class_init (WgPlayFocusClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wg_play_focus_dispose;
  ready_signal = g_signal_new ("ready", WG_TYPE_PLAY_FOCUS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
wg_play_focus_init (WgPlayFocus *self)
{
}

WgPlayFocus *
wg_play_focus_new (const WgPlayFocusParts *parts)
{
  WgPlayFocus *self = g_object_new (WG_TYPE_PLAY_FOCUS, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->parts = *parts;
  g_signal_connect_object (parts->reader, "notify::visible", G_CALLBACK (update_reach), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (parts->reader, "closed", G_CALLBACK (on_reader_closed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (on_key_released), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_page_left), self, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (parts->page, keys);
  gtk_widget_add_controller (parts->page, focus);
  return self;
}
