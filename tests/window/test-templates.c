/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The version pins do not see .ui and .css files, so this loads every one in the program. */

#include "wg-application.h"
#include "wg-board-view.h"

static char *
read_resource (const char *path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_interface (gconstpointer path)
{
  g_autofree char *xml = read_resource (path);
  g_auto (GStrv) parts = g_regex_split_simple ("<template class=\"(\\w+)\"", xml, 0, 0);
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autoptr (GError) error = NULL;
  GObject *widget;

  if (parts[1] == NULL)
    {
      gtk_builder_add_from_resource (builder, path, &error);
      g_assert_no_error (error);
      return;
    }

  widget = g_object_new (gtk_builder_get_type_from_name (builder, parts[1]), NULL);
  g_assert_true (GTK_IS_WIDGET (widget));
  g_object_add_weak_pointer (widget, (gpointer *) &widget);
  if (GTK_IS_WINDOW (widget))
    gtk_window_destroy (GTK_WINDOW (widget));
  else
    g_object_unref (g_object_ref_sink (widget));
  g_assert_null (widget);
}

static void
on_parsing_error (GtkCssProvider *provider, GtkCssSection *section, const GError *error)
{
  g_assert_no_error (error);
}

static void
test_style (gconstpointer path)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  g_signal_connect (provider, "parsing-error", G_CALLBACK (on_parsing_error), NULL);
  gtk_css_provider_load_from_resource (provider, path);
}

static void
add_tests (const char *folder)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children (folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);

      /* The phone page's styles are for a browser. */
      if (g_str_has_suffix (path, "/") && !g_str_has_suffix (path, "/phone/"))
        add_tests (path);
      else if (g_str_has_suffix (path, ".ui"))
        g_test_add_data_func_full (path, g_strdup (path), test_interface, g_free);
      else if (g_str_has_suffix (path, ".css"))
        g_test_add_data_func_full (path, g_strdup (path), test_style, g_free);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (WgApplication) app = NULL;

  g_test_init (&argc, &argv, NULL);
  app = wg_application_new (NULL);
  g_assert_true (g_application_register (G_APPLICATION (app), NULL, NULL));
  /* The widgets register their resources on first use. */
  g_type_class_unref (g_type_class_ref (WG_TYPE_BOARD_VIEW));
  add_tests (WG_RESOURCE_PATH "/");
  return g_test_run ();
}
