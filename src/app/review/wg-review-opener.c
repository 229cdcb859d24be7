/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-review-opener.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-review-page.h"

#include <glib/gi18n.h>

/* In place of any other review. */
static void
show (WgWindow *window, WgReview *review, gboolean is_of_open_game)
{
  WgPageStack *pages = wg_window_get_pages (window);
  GtkWidget *other = wg_page_stack_find (pages, WG_TYPE_REVIEW_PAGE);

  if (other != NULL)
    {
      wg_page_stack_pop_to (pages, other);
      wg_page_stack_pop (pages);
    }
  wg_page_stack_push (pages, wg_review_page_new (review, is_of_open_game));
}

void
wg_review_opener_show_game (WgWindow *window)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());
  g_autoptr (GError) error = NULL;
  g_autoptr (WgReview) review = wg_review_is_offered (match) ? wg_review_new (match, &error) : NULL;

  if (review != NULL)
    show (window, review, TRUE);
  else if (error != NULL)
    wg_compat_alert (GTK_WINDOW (window), _ ("The Game Cannot Be Opened"), error->message);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (WgReview) review = wg_review_load_finish (result, &error);

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  wg_open_game_look_away (wg_application_get_default_open_game ());
  if (review != NULL)
    show (window, review, FALSE);
  else
    wg_compat_alert (GTK_WINDOW (window), _ ("The Record Cannot Be Opened"), error->message);
}

void
wg_review_opener_show_record (WgWindow *window, const char *path, const WgWordsWanted *wanted)
{
  wg_review_load (path, wanted, NULL, on_loaded, g_object_ref (window));
}
