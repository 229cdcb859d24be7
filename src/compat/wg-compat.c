/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-compat.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define HELD "wg-held-announcements"
#define HOLD_MS 300
#define FOCUS_PREPARED "wg-focus-prepared"
#define FOCUS_REPEATED "wg-focus-repeated"

/* Not gtk_accessible_announce(): Orca 43 ignores it, and a Flatpak brings a new GTK to a desktop
 * with an old Orca. Clearing the text at once lets the same sentence be spoken twice. */
void
wg_compat_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GPtrArray *held = root != NULL ? g_object_get_data (G_OBJECT (root), HELD) : NULL;

  if (held != NULL)
    g_ptr_array_add (held, g_strdup (text));
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  if (focus == NULL || held != NULL)
    return;
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
}

static gboolean
release_announcements (gpointer root)
{
  g_autoptr (GPtrArray) held = g_object_steal_data (root, HELD);

  for (guint i = 0; i < held->len; i++)
    wg_compat_announce (root, held->pdata[i]);
  return G_SOURCE_REMOVE;
}

void
wg_compat_hold_announcements (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL || g_object_get_data (G_OBJECT (root), HELD) != NULL)
    return;
  g_object_set_data (G_OBJECT (root), HELD, g_ptr_array_new_with_free_func (g_free));
  g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, HOLD_MS, release_announcements, g_object_ref (root),
                      g_object_unref);
}

void
wg_compat_repeat_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* Whoever is typing, or in a menu, has moved the focus since, and must not be disturbed. */
  if (focus == NULL || GTK_IS_TEXT (focus) || gtk_widget_get_native (focus) != GTK_NATIVE (root))
    return;
  /* A second time would make Orca doubt the first, and drop what was announced in between. */
  if (g_object_get_data (G_OBJECT (root), FOCUS_REPEATED) != NULL)
    return;
  g_object_set_data (G_OBJECT (root), FOCUS_REPEATED, root);
  gtk_root_set_focus (root, NULL);
  gtk_root_set_focus (root, focus);
}

/* GTK keeps back what has changed of a widget until a state such as "focused" changes, and Orca
 * takes a description that comes after the focus for news. So "focusable" changes first. */
static gboolean
prepare_focus (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  /* A square has no description, and the change would have the board laid out again. */
  if (!(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUSED)
      || !gtk_widget_get_focusable (widget)
      || gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget))
             == GTK_ACCESSIBLE_ROLE_GRID_CELL
      || g_object_get_data (G_OBJECT (widget), FOCUS_PREPARED) != NULL)
    return TRUE;

  g_object_set_data (G_OBJECT (widget), FOCUS_PREPARED, widget);
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_widget_set_focusable (widget, FALSE);
  gtk_widget_set_focusable (widget, TRUE);
  return TRUE;
}

static void
watch_every_widget (const char *signal_name, GSignalEmissionHook hook)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup (signal_name, GTK_TYPE_WIDGET), 0, hook, NULL, NULL);
}

void
wg_compat_prepare_each_focus (void)
{
  watch_every_widget ("state-flags-changed", prepare_focus);
}

/* GTK looks again for what is under the pointer when that becomes insensitive. */
static gboolean
release_pointer (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget) && gtk_widget_get_sensitive (widget))
    {
      gtk_widget_set_sensitive (widget, FALSE);
      gtk_widget_set_sensitive (widget, TRUE);
    }
  return TRUE;
}

void
wg_compat_guard_popovers (void)
{
  watch_every_widget ("unrealize", release_pointer);
}

static gboolean
leave_settings (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_SCROLLED_WINDOW (widget))
    g_signal_handlers_disconnect_by_data (gtk_widget_get_settings (widget), widget);
  return TRUE;
}

void
wg_compat_guard_scrollers (void)
{
  watch_every_widget ("unrealize", leave_settings);
}

void
wg_compat_unname_pages (GtkStack *stack)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_stack_get_page (stack, child)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

static char *
dup_caption (GtkWidget *widget)
{
  char *text = NULL;

  /* GTK keeps the type of its menu items private. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    g_object_get (widget, "text", &text, NULL);
  else if (GTK_IS_BUTTON (widget) && GTK_IS_LABEL (gtk_button_get_child (GTK_BUTTON (widget))))
    text = g_strdup (gtk_label_get_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (widget)))));
  else if (GTK_IS_BUTTON (widget))
    text = g_strdup (gtk_widget_get_tooltip_text (widget));
  return text;
}

/* GTK 4.8 names a dialog's buttons twice over, or by their type, and 4.22 leaves menu items blank.
 */
void
wg_compat_name_controls (GtkWidget *widget)
{
  g_autofree char *caption = dup_caption (widget);

  if (GTK_IS_STACK (widget))
    wg_compat_unname_pages (GTK_STACK (widget));
  if (GTK_IS_LIST_BOX (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  if (caption != NULL && *caption != '\0')
    {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      caption, -1);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    wg_compat_name_controls (child);
}

gboolean
wg_compat_reduce_motion (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  gboolean animates = TRUE;

#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion = GTK_REDUCED_MOTION_NO_PREFERENCE;

  g_object_get (settings, "gtk-interface-reduced-motion", &motion, NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE)
    return TRUE;
#endif
  g_object_get (settings, "gtk-enable-animations", &animates, NULL);
  return !animates;
}

void
wg_compat_alert (GtkWindow *parent, const char *heading, const char *body)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwDialog *dialog = adw_alert_dialog_new (heading, body);

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("Close"));
  adw_alert_dialog_set_default_response (ADW_ALERT_DIALOG (dialog), "close");
  adw_dialog_present (dialog, GTK_WIDGET (parent));
#else
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, body, -1);
  wg_compat_name_controls (GTK_WIDGET (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

static void
on_confirmed (GObject *dialog, const char *response, GtkWidget *widget)
{
  /* GTK 4.8 would still reach for the parent afterwards, and the action may destroy that. */
  if (GTK_IS_WINDOW (dialog))
    gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  gtk_widget_activate_action (widget, g_object_get_data (dialog, "action"), NULL);
}

void
wg_compat_confirm (GtkWidget *widget,
                   const char *heading,
                   const char *body,
                   const char *verb,
                   const char *action)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  adw_alert_dialog_add_responses (dialog, "close", _ ("Cancel"), "confirm", verb, NULL);
  adw_alert_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (dialog, "close");
  adw_dialog_present (ADW_DIALOG (dialog), widget);
#else
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body));

  adw_message_dialog_add_responses (dialog, "close", _ ("Cancel"), "confirm", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, body, -1);
  wg_compat_name_controls (GTK_WIDGET (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
#endif
  g_object_set_data_full (G_OBJECT (dialog), "action", g_strdup (action), g_free);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (on_confirmed), widget,
                           G_CONNECT_DEFAULT);
}

void
wg_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list properties;
  GObject *about;

  va_start (properties, first_property);
#if ADW_CHECK_VERSION(1, 5, 0)
  about = g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, properties);
  adw_dialog_present (ADW_DIALOG (about), GTK_WIDGET (parent));
#else
  about = g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, properties);
  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (about), TRUE);
  wg_compat_name_controls (GTK_WIDGET (about));
  gtk_window_present (GTK_WINDOW (about));
#endif
  va_end (properties);
}

gboolean
wg_compat_close_dialog (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));

  return dialog != NULL && adw_dialog_close (dialog);
#else
  return FALSE;
#endif
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_launched (GObject *launcher, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) parent = user_data;
  g_autoptr (GError) error = NULL;

  if (gtk_uri_launcher_launch_finish (GTK_URI_LAUNCHER (launcher), result, &error)
      || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)
      || !gtk_widget_get_visible (GTK_WIDGET (parent)))
    return;
  wg_compat_alert (parent, g_object_get_data (launcher, "failure"), error->message);
}
#endif

void
wg_compat_open_uri (GtkWindow *parent, const char *uri, const char *failure)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkUriLauncher) launcher = gtk_uri_launcher_new (uri);

  g_object_set_data_full (G_OBJECT (launcher), "failure", g_strdup (failure), g_free);
  gtk_uri_launcher_launch (launcher, parent, NULL, on_launched, g_object_ref (parent));
#else
  gtk_show_uri (parent, uri, GDK_CURRENT_TIME);
#endif
}
