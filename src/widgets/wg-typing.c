/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-typing.h"

#include "wg-input.h"
#include "wg-text.h"

#define MAX_PASTED_CHARS 64

static void
report (GtkWidget *widget, WgInputKind kind, const char *text)
{
  g_signal_emit_by_name (widget, "input", &(WgInput){ kind, .text = text });
}

static void
on_commit (GtkWidget *widget, const char *text)
{
  report (widget, g_str_equal (text, " ") ? WG_INPUT_SPACE : WG_INPUT_TEXT, text);
}

static void
on_preedit_changed (GtkWidget *widget, GtkIMContext *method)
{
  g_autofree char *text = NULL;

  gtk_im_context_get_preedit_string (method, &text, NULL, NULL);
  report (widget, WG_INPUT_PREEDIT, text);
}

/* Tiles are no text to edit, but IBus warns at every key unless it is told so. */
static gboolean
on_surrounding_wanted (GtkIMContext *method)
{
  gtk_im_context_set_surrounding_with_selection (method, "", 0, 0, 0);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) widget = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autofree char *start = text != NULL ? wg_text_printable (text, MAX_PASTED_CHARS) : NULL;

  if (start != NULL && gtk_widget_get_mapped (widget))
    report (widget, WG_INPUT_TEXT, start);
}

guint
wg_key_from_keypad (guint keyval)
{
  /* Both run from Home to End in the same order. */
  return keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End
             ? keyval - GDK_KEY_KP_Home + GDK_KEY_Home
             : keyval;
}

gboolean
wg_key_is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

gboolean
wg_key_is (GtkEventController *keys, guint keyval, GdkModifierType modifiers)
{
  GdkEvent *event = gtk_event_controller_get_current_event (keys);

  return gdk_key_event_matches (event, keyval, modifiers) != GDK_KEY_MATCH_NONE;
}

static gboolean
on_key_pressed (GtkWidget *widget,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  state &= GDK_CONTROL_MASK | GDK_ALT_MASK;
  if (wg_key_is (keys, GDK_KEY_v, GDK_CONTROL_MASK)
      || wg_key_is (keys, GDK_KEY_v, GDK_CONTROL_MASK | GDK_SHIFT_MASK))
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                   g_object_ref (widget));
  else if (state == 0 && keyval == GDK_KEY_BackSpace)
    report (widget, WG_INPUT_BACKSPACE, NULL);
  else if (state == 0 && keyval == GDK_KEY_Escape)
    report (widget, WG_INPUT_ESCAPE, NULL);
  else if (state == 0 && wg_key_is_enter (keyval))
    report (widget, WG_INPUT_ENTER, NULL);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_realize (GtkWidget *widget, GtkIMContext *method)
{
  gtk_im_context_set_client_widget (method, widget);
}

static void
on_unrealize (GtkWidget *widget, GtkIMContext *method)
{
  gtk_im_context_set_client_widget (method, NULL);
}

void
wg_typing_attach (GtkWidget *widget)
{
  g_autoptr (GtkIMContext) method = gtk_im_multicontext_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  /* Touching a tile must not bring up the on-screen keyboard. */
  g_object_set (method, "input-hints", GTK_INPUT_HINT_INHIBIT_OSK | GTK_INPUT_HINT_NO_SPELLCHECK,
                NULL);
  gtk_event_controller_key_set_im_context (GTK_EVENT_CONTROLLER_KEY (keys), method);

  g_signal_connect_object (method, "commit", G_CALLBACK (on_commit), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (method, "preedit-changed", G_CALLBACK (on_preedit_changed), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect (method, "retrieve-surrounding", G_CALLBACK (on_surrounding_wanted), NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), widget);
  g_signal_connect_object (focus, "enter", G_CALLBACK (gtk_im_context_focus_in), method,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (gtk_im_context_focus_out), method,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (widget, "realize", G_CALLBACK (on_realize), method, 0);
  g_signal_connect_object (widget, "unrealize", G_CALLBACK (on_unrealize), method, 0);

  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
}
