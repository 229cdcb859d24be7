/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-table.h"

#include "wg-application.h"
#include "wg-board-view.h"
#include "wg-fuse-view.h"
#include "wg-move-log.h"
#include "wg-rack-view.h"
#include "wg-result-view.h"
#include "wg-room-invitation.h"
#include "wg-scoreboard.h"
#include "wg-screen.h"
#include "wg-tv-layout.h"
#include "wg-tv-style.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

/* More would make the letters too small to read. */
#define LETTERS_TO_A_ROW 6

struct _WgTvTable
{
  GtkWidget parent_instance;

  GtkWidget *side;
  GtkLabel *headline;
  WgScoreboard *players;
  WgFuseView *fuse;
  GtkWidget *word;
  GtkLabel *note;
  GtkLabel *status;
  GtkLabel *time;
  WgBoardView *board;
  GtkLabel *prompt;
  GtkWidget *words;
  GtkWidget *words_title;
  WgMoveLog *log;
  GtkLabel *directions;
  WgResultView *result;

  WgScreen *screen;
  guint minute_timer;
};

G_DEFINE_FINAL_TYPE (WgTvTable, wg_tv_table, GTK_TYPE_WIDGET)

WgMatch *
wg_tv_table_get_match (WgTvTable *self)
{
  return wg_screen_get_match (self->screen);
}

static void
show_time (gpointer user_data)
{
  WgTvTable *self = user_data;
  WgMatch *match = wg_tv_table_get_match (self);
  int elapsed = wg_match_get_elapsed (match), minutes = elapsed / 60;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%d minute played", "%d minutes played", minutes), minutes);

  gtk_label_set_text (self->time, text);
  g_clear_handle_id (&self->minute_timer, g_source_remove);
  if (wg_match_get_status (match).phase == WG_PHASE_PLAYING && !wg_match_is_paused (match))
    self->minute_timer = g_timeout_add_once ((60 - elapsed % 60) * 1000, show_time, self);
}

static void
show_status (WgTvTable *self, const WgScene *scene)
{
  g_autoptr (GString) lines = g_string_new (scene->status);

  g_string_replace (lines, " · ", "\n", 0);
  gtk_label_set_text (self->status, lines->str);
  show_time (self);
}

/* The word in the making, over as many rows as it needs. */
static void
show_word (WgTvTable *self, const WgScene *scene)
{
  const WgRack *word =
      scene->is_traced && scene->turn != WG_NO_SEAT ? &scene->players[scene->turn].rack : NULL;
  int first = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (self->word); row != NULL;
       row = gtk_widget_get_next_sibling (row), first += LETTERS_TO_A_ROW)
    {
      WgRack part = { .n_slots = LETTERS_TO_A_ROW };

      for (int i = 0; i < LETTERS_TO_A_ROW; i++)
        if (word != NULL && first + i < word->n_slots)
          part.tiles[i] = word->tiles[first + i];
        else
          wg_tile_reset (&part.tiles[i]);
      wg_rack_view_set_rack (WG_RACK_VIEW (row), &part, TRUE);
      gtk_widget_set_visible (row, first == 0 || (part.tiles[0].marks & WG_MARK_TILE));
    }
  gtk_widget_set_visible (self->word, word != NULL);
  wg_label_show_text (self->note, scene->path.length > 0 ? scene->note : NULL);
}

/* For those who come late, or on another phone. */
static void
show_directions (WgTvTable *self)
{
  g_autofree char *line = wg_room_invitation_dup_line ();

  wg_label_show_text (self->directions, line);
}

static void
on_scene_changed (WgTvTable *self)
{
  WgScene *scene = wg_screen_get_scene (self->screen);

  wg_board_view_set_scene (self->board, scene);
  wg_label_show_text (self->prompt, scene->prompt.title);
  gtk_widget_set_visible (self->side, !scene->is_finished);
  gtk_widget_set_visible (self->words, !scene->is_finished);
  gtk_widget_set_visible (GTK_WIDGET (self->result), scene->is_finished);
  if (scene->is_finished)
    {
      wg_result_view_set_scene (self->result, scene, 0);
      return;
    }

  gtk_label_set_text (self->headline, scene->headline);
  wg_widget_set_css_class (self->side, "duel", scene->n_players == 2);
  wg_scoreboard_set_column (self->players, scene, !scene->is_traced);
  wg_fuse_view_follow (self->fuse, wg_match_get_fuse (wg_tv_table_get_match (self)));
  show_word (self, scene);
  show_status (self, scene);
  gtk_widget_set_visible (self->words_title, scene->log->len > 0);
  wg_move_log_set_scene (self->log, scene);
}

static void
wg_tv_table_dispose (GObject *object)
{
  WgTvTable *self = WG_TV_TABLE (object);

  g_clear_handle_id (&self->minute_timer, g_source_remove);
  g_clear_object (&self->screen);
  wg_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (wg_tv_table_parent_class)->dispose (object);
}

static void
wg_tv_table_class_init (WgTvTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType parts[] = { WG_TYPE_BOARD_VIEW, WG_TYPE_FUSE_VIEW,   WG_TYPE_MOVE_LOG,
                          WG_TYPE_RACK_VIEW,  WG_TYPE_RESULT_VIEW, WG_TYPE_SCOREBOARD };

  G_OBJECT_CLASS (klass)->dispose = wg_tv_table_dispose;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  gtk_widget_class_set_template_from_resource (widget_class, WG_TV_RESOURCE ("tv-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, side);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, headline);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, players);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, fuse);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, word);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, note);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, status);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, time);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, board);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, prompt);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, words);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, words_title);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, log);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, directions);
  gtk_widget_class_bind_template_child (widget_class, WgTvTable, result);
  gtk_widget_class_set_layout_manager_type (widget_class, WG_TYPE_TV_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "tv-table");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
wg_tv_table_init (WgTvTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int first = 0; first < WG_MAX_RACK_SLOTS; first += LETTERS_TO_A_ROW)
    gtk_box_append (GTK_BOX (self->word), g_object_new (WG_TYPE_RACK_VIEW, NULL));
  wg_board_view_set_bare (self->board, TRUE);
  wg_move_log_make_brief (self->log);
  wg_result_view_make_passive (self->result);
}

GtkWidget *
wg_tv_table_new (WgMatch *match)
{
  WgTvTable *self = g_object_new (WG_TYPE_TV_TABLE, NULL);

  self->screen = wg_screen_new_for_device (match, "", FALSE);
  wg_move_log_set_rules (self->log, wg_setup_get_rule_card (wg_match_get_setup (match)));
  g_signal_connect_object (self->screen, "scene-changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->screen, "cue", G_CALLBACK (wg_board_view_show_cue), self->board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wg_application_get_default_host (), "changed",
                           G_CALLBACK (show_directions), self, G_CONNECT_SWAPPED);
  show_directions (self);
  on_scene_changed (self);
  return GTK_WIDGET (self);
}
