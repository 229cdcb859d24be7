/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-reader-view.h"

#include "wg-widget-util.h"

struct _WgReaderView
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkTextView *text;

  GtkWidget *focus_before; /* weak */
};

G_DEFINE_FINAL_TYPE (WgReaderView, wg_reader_view, ADW_TYPE_BIN)

static guint closed_signal;

void
wg_reader_view_show (WgReaderView *self, const char *title, const char *text, gboolean at_end)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text);
  GtkTextIter caret;

  if (!gtk_widget_get_visible (widget))
    g_set_weak_pointer (&self->focus_before, gtk_root_get_focus (gtk_widget_get_root (widget)));
  gtk_label_set_text (self->title, title);
  wg_widget_set_accessible_label (GTK_WIDGET (self->text), title);
  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_iter_at_line (buffer, &caret,
                                    at_end ? gtk_text_buffer_get_line_count (buffer) - 1 : 0);
  gtk_text_buffer_place_cursor (buffer, &caret);

  gtk_widget_set_visible (widget, TRUE);
  gtk_widget_grab_focus (widget);
  gtk_text_view_scroll_mark_onscreen (self->text, gtk_text_buffer_get_insert (buffer));
}

void
wg_reader_view_close (WgReaderView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!gtk_widget_get_visible (widget))
    return;
  g_signal_emit (self, closed_signal, 0);
  if (self->focus_before == NULL || !gtk_widget_get_mapped (self->focus_before)
      || !gtk_widget_grab_focus (self->focus_before))
    gtk_widget_activate_action (widget, "page.focus", NULL);
  g_clear_weak_pointer (&self->focus_before);
  gtk_widget_set_visible (widget, FALSE);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), "", 0);
}

static void
on_close (GtkWidget *widget, const char *action, GVariant *parameter)
{
  wg_reader_view_close (WG_READER_VIEW (widget));
}

static gboolean
wg_reader_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (WG_READER_VIEW (widget)->text));
}

static void
wg_reader_view_dispose (GObject *object)
{
  g_clear_weak_pointer (&WG_READER_VIEW (object)->focus_before);
  G_OBJECT_CLASS (wg_reader_view_parent_class)->dispose (object);
}

static void
wg_reader_view_class_init (WgReaderViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_reader_view_dispose;
  widget_class->focus = wg_bin_focus_child;
  widget_class->grab_focus = wg_reader_view_grab_focus;
  closed_signal = g_signal_new ("closed", WG_TYPE_READER_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "reader.close", NULL, on_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "reader.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("reader-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgReaderView, title);
  gtk_widget_class_bind_template_child (widget_class, WgReaderView, text);
  gtk_widget_class_set_css_name (widget_class, "reader");
}

static void
wg_reader_view_init (WgReaderView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
