/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-board-view.h"

static GtkIMContext *
find_input_method (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  GtkIMContext *method = NULL;

  for (guint i = 0; method == NULL && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        method = gtk_event_controller_key_get_im_context (GTK_EVENT_CONTROLLER_KEY (controller));
    }
  return method;
}

/* IBus asks at every key, and logs a warning each time that it gets no answer. */
static void
test_surrounding_text (void)
{
  g_autoptr (GtkWidget) board = g_object_ref_sink (g_object_new (WG_TYPE_BOARD_VIEW, NULL));
  g_autofree char *text = NULL;
  int cursor = -1, anchor = -1;

  g_assert_true (gtk_im_context_get_surrounding_with_selection (find_input_method (board), &text,
                                                                &cursor, &anchor));
  g_assert_cmpstr (text, ==, "");
  g_assert_cmpint (cursor, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/typing/surrounding-text", test_surrounding_text);
  return g_test_run ();
}
