/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-continue-row.h"

#include "wg-application.h"
#include "wg-daily.h"
#include "wg-phrases.h"
#include "wg-rows.h"
#include "wg-thumbnail.h"

#include <glib/gi18n.h>

struct _WgContinueRow
{
  AdwActionRow parent_instance;

  WgThumbnail *thumbnail;
  GtkWidget *warning;

  char *path;
};

G_DEFINE_FINAL_TYPE (WgContinueRow, wg_continue_row, ADW_TYPE_ACTION_ROW)

static guint put_away_signal;

static void
on_put_away_clicked (WgContinueRow *self)
{
  g_signal_emit (self, put_away_signal, 0, self->path);
}

static void
wg_continue_row_activate (AdwActionRow *row)
{
  wg_open_game_load (wg_application_get_default_open_game (), WG_CONTINUE_ROW (row)->path);
}

static int
count_days_since (GDateTime *then)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GDate first, last;

  g_date_set_time_t (&first, g_date_time_to_unix (then));
  g_date_set_time_t (&last, g_date_time_to_unix (now));
  return g_date_days_between (&first, &last);
}

static char *
describe_time (gint64 unix_time)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (MAX (unix_time, 0));
  int days = time != NULL ? count_days_since (time) : 0;

  if (days <= 0)
    /* Translators: when a game was last played. */
    return g_strdup (_ ("today"));
  if (days == 1)
    return g_strdup (_ ("yesterday"));
  return g_strdup_printf (ngettext ("%d day ago", "%d days ago", days), days);
}

static void
show_record (WgContinueRow *self, const WgRecord *record, gint64 saved_at)
{
  WgStatus status = wg_record_get_status (record);
  g_autofree char *when = describe_time (saved_at);
  /* Translators: a game and when it was last played, such as "Clash, yesterday". */
  g_autofree char *title =
      record->daily != WG_NO_DAY
          ? wg_daily_phrase_title (record->daily)
          : g_strdup_printf (C_ ("saved game", "%s, %s"), _ (record->setup->game->name), when);
  g_autofree char *scores = wg_phrase_scores (record->setup, status.scores);
  g_autofree char *turn = status.turn != WG_NO_SEAT ? wg_phrase_turn (record->setup, status.turn)
                                                    : g_strdup (_ ("The next grid is waiting"));
  /* Translators: the scores, and whose turn it is: "Red 7, Blue 12." and "Red to play". */
  g_autofree char *subtitle = g_strdup_printf (C_ ("saved game", "%s %s."), scores, turn);

  g_object_set (self, "title", title, "subtitle", subtitle, NULL);
  wg_thumbnail_set_record (self->thumbnail, record);
}

static void
wg_continue_row_finalize (GObject *object)
{
  g_free (WG_CONTINUE_ROW (object)->path);
  G_OBJECT_CLASS (wg_continue_row_parent_class)->finalize (object);
}

static void
wg_continue_row_class_init (WgContinueRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_continue_row_finalize;
  ADW_ACTION_ROW_CLASS (klass)->activate = wg_continue_row_activate;
  put_away_signal = g_signal_new ("put-away", WG_TYPE_CONTINUE_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (WG_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-continue-row.ui");
  gtk_widget_class_bind_template_child (widget_class, WgContinueRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, WgContinueRow, warning);
  gtk_widget_class_bind_template_callback (widget_class, on_put_away_clicked);
}

static void
wg_continue_row_init (WgContinueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wg_continue_row_new (const WgLibraryEntry *entry)
{
  WgContinueRow *self = g_object_new (WG_TYPE_CONTINUE_ROW, NULL);

  self->path = g_strdup (entry->path);
  if (entry->record != NULL)
    show_record (self, entry->record, entry->saved_at);
  else
    g_object_set (self, "title", _ ("A game that cannot be opened"), "subtitle", entry->problem,
                  NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), entry->record != NULL);
  gtk_widget_set_visible (self->warning, entry->record == NULL);
  wg_row_make_spoken (ADW_ACTION_ROW (self));
  return GTK_WIDGET (self);
}
