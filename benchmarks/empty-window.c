/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The baseline of benchmarks/start-up: an empty libadwaita window of WordGrid's default size. */

#include <adwaita.h>

static void
on_activate (GtkApplication *app)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", app, "title",
                                    "Empty", "content", box, "default-width", 1000,
                                    "default-height", 720, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) app =
      adw_application_new ("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (app, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (app), argc, argv);
}
