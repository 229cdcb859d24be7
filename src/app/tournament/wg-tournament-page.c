/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tournament-page.h"

#include "wg-application.h"
#include "wg-bracket-phrases.h"
#include "wg-bracket-view.h"
#include "wg-compat.h"
#include "wg-confetti.h"
#include "wg-entry-form.h"

#include <glib/gi18n.h>

#define SCROLL_MARGIN 48

struct _WgTournamentPage
{
  WgPage parent_instance;

  GtkStack *stack;
  AdwBin *form_place;
  AdwStatusPage *trouble;
  GtkScrolledWindow *scroller;
  WgBracketView *view;
  WgConfetti *confetti;
  GtkLabel *headline;
  GtkWidget *abandon_button;
  GtkWidget *main_button;

  WgTournament *tournament; /* set while the bracket is on show */
  gboolean was_shown;
  gboolean is_busy;
  gboolean has_celebrated;
};

G_DEFINE_FINAL_TYPE (WgTournamentPage, wg_tournament_page, WG_TYPE_PAGE)

static void
alert (WgTournamentPage *self, const char *heading, const char *body)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root != NULL)
    wg_compat_alert (GTK_WINDOW (root), heading, body);
}

static gboolean
is_on_show (WgTournamentPage *self)
{
  return gtk_widget_get_parent (GTK_WIDGET (self)) != NULL
         && gtk_stack_get_visible_child (GTK_STACK (gtk_widget_get_parent (GTK_WIDGET (self))))
                == GTK_WIDGET (self);
}

static gboolean
is_won (WgTournamentPage *self)
{
  return wg_bracket_get_champion (wg_tournament_get_bracket (self->tournament)) != WG_UNDECIDED;
}

static void
show_part (WgTournamentPage *self, const char *name)
{
  GtkWidget *before = gtk_stack_get_visible_child (self->stack);
  GtkWidget *part = gtk_stack_get_child_by_name (self->stack, name);

  /* A screen reader would find a part that is merely covered. */
  gtk_widget_show (part);
  gtk_stack_set_visible_child (self->stack, part);
  if (before != NULL && before != part)
    gtk_widget_hide (before);
  if (is_on_show (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
scroll_to_highlight (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  WgTournamentPage *self = user_data;
  graphene_rect_t area;

  if (gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (wg_bracket_view_get_highlight (self->view), widget, &area))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               area.origin.y - SCROLL_MARGIN,
                               area.origin.y + area.size.height + 2 * SCROLL_MARGIN);
  return G_SOURCE_REMOVE;
}

/* For when the bracket comes into sight, or changes there. */
static void
present_bracket (WgTournamentPage *self)
{
  if (self->tournament == NULL || !is_on_show (self))
    return;
  wg_tournament_set_current ();
  gtk_widget_add_tick_callback (GTK_WIDGET (self->view), scroll_to_highlight, self, NULL);
  wg_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->headline));
  if (is_won (self) && !self->has_celebrated)
    {
      self->has_celebrated = TRUE;
      wg_confetti_throw (self->confetti);
      wg_speaker_play (wg_application_get_default_speaker (), WG_SOUND_FANFARE, 0, 0);
    }
}

static void
update_dock (WgTournamentPage *self)
{
  const WgBracket *bracket = wg_tournament_get_bracket (self->tournament);
  int next = wg_tournament_get_next (self->tournament);
  g_autofree char *headline = NULL;
  const char *label = _ ("New Tournament");
  gboolean is_waiting = next == WG_NO_PAIRING && !is_won (self);

  if (is_won (self))
    headline = wg_bracket_phrase_champion (bracket);
  else if (is_waiting)
    {
      headline = g_strdup (_ ("The computer’s players are playing each other"));
      label = _ ("Waiting…");
    }
  else
    {
      headline = wg_bracket_phrase_next (bracket, next);
      label = wg_tournament_is_under_way (self->tournament, next) ? _ ("Continue") : _ ("Play");
    }

  gtk_label_set_text (self->headline, headline);
  /* It stays sensitive while waiting, so that it keeps the focus. */
  gtk_button_set_label (GTK_BUTTON (self->main_button), label);
  if (is_waiting)
    gtk_widget_remove_css_class (self->main_button, "suggested-action");
  else
    gtk_widget_add_css_class (self->main_button, "suggested-action");
  gtk_widget_set_visible (self->abandon_button, !is_won (self));
}

static void
on_changed (WgTournamentPage *self)
{
  wg_bracket_view_show (self->view, self->tournament);
  update_dock (self);
  if (!self->is_busy)
    present_bracket (self);
}

static void
on_problem (WgTournamentPage *self, const char *message)
{
  alert (self, _ ("Something Went Wrong in the Tournament"), message);
}

static void
show_bracket (WgTournamentPage *self, WgTournament *tournament)
{
  self->tournament = g_object_ref (tournament);
  self->has_celebrated = FALSE;
  g_signal_connect_object (tournament, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tournament, "problem", G_CALLBACK (on_problem), self, G_CONNECT_SWAPPED);
  wg_tournament_start (tournament);
  wg_bracket_view_show (self->view, tournament);
  update_dock (self);
  show_part (self, "bracket");
  adw_bin_set_child (self->form_place, NULL);
  present_bracket (self);
}

/* Puts away the tournament on show, if there is one, and offers its players again. */
static void
start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgTournamentPage *self = WG_TOURNAMENT_PAGE (widget);
  g_autoptr (WgTournament) last = g_steal_pointer (&self->tournament);

  wg_open_game_forget_pairings (wg_application_get_default_open_game ());
  if (last != NULL)
    wg_tournament_put_away (last);
  adw_bin_set_child (self->form_place,
                     wg_entry_form_new (last != NULL ? wg_tournament_get_bracket (last) : NULL));
  show_part (self, "form");
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgTournamentPage) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (WgTournament) tournament = wg_tournament_finish (result, &error);
  g_autofree char *explanation = NULL;

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (tournament != NULL)
    show_bracket (self, tournament);
  else if (error == NULL)
    start_over (GTK_WIDGET (self), NULL, NULL);
  else
    {
      explanation = g_markup_printf_escaped (
          "%s\n\n%s", error->message,
          _ ("If you start a new one, this one is kept in the folder “past-tournaments”."));
      adw_status_page_set_description (self->trouble, explanation);
      show_part (self, "trouble");
      wg_compat_announce (GTK_WIDGET (self), error->message);
    }
}

static void
on_created (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgTournamentPage) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (WgTournament) tournament = wg_tournament_finish (result, &error);

  self->is_busy = FALSE;
  if (tournament == NULL)
    alert (self, _ ("The Tournament Cannot Be Started"), error->message);
  else if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    show_bracket (self, tournament);
}

static void
draw (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WgTournamentPage *self = WG_TOURNAMENT_PAGE (widget);
  GtkWidget *form = adw_bin_get_child (self->form_place);
  g_autoptr (GError) error = NULL;
  WgBracket *bracket;

  if (form == NULL || self->is_busy)
    return;
  bracket = wg_entry_form_draw (WG_ENTRY_FORM (form), &error);
  self->is_busy = bracket != NULL;
  if (bracket != NULL)
    wg_tournament_create (bracket, on_created, g_object_ref (self));
  else
    alert (self, _ ("The Tournament Cannot Be Started"), error->message);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgTournamentPage) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  g_autoptr (WgMatch) match =
      wg_tournament_open_finish (WG_TOURNAMENT (source), result, &path, &error);

  self->is_busy = FALSE;
  if (match != NULL && is_on_show (self))
    {
      WgOpenGame *open_game = wg_application_get_default_open_game ();

      wg_open_game_adopt_at (open_game, match, path);
      wg_tournament_follow (WG_TOURNAMENT (source), wg_open_game_get_match (open_game));
    }
  else if (match == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    alert (self, _ ("The Game Cannot Be Opened"), error->message);
}

static void
on_main_clicked (WgTournamentPage *self)
{
  if (self->tournament == NULL || self->is_busy)
    return;
  if (is_won (self))
    start_over (GTK_WIDGET (self), NULL, NULL);
  else if (wg_tournament_get_next (self->tournament) == WG_NO_PAIRING)
    wg_tournament_start (self->tournament);
  else
    {
      self->is_busy = TRUE;
      wg_tournament_open_next (self->tournament, on_opened, g_object_ref (self));
    }
}

static void
on_abandon_clicked (WgTournamentPage *self)
{
  wg_compat_confirm (GTK_WIDGET (self), _ ("Abandon the Tournament?"),
                     _ ("It ends with no winner, and cannot be continued."), _ ("Abandon"),
                     "tournament.start-over");
}

static gboolean
wg_tournament_page_grab_focus (GtkWidget *widget)
{
  WgTournamentPage *self = WG_TOURNAMENT_PAGE (widget);
  GtkWidget *form = adw_bin_get_child (self->form_place);

  if (self->tournament != NULL)
    return gtk_widget_grab_focus (self->main_button);
  if (form != NULL)
    return gtk_widget_grab_focus (form);
  return GTK_WIDGET_CLASS (wg_tournament_page_parent_class)->grab_focus (widget);
}

static void
wg_tournament_page_map (GtkWidget *widget)
{
  WgTournamentPage *self = WG_TOURNAMENT_PAGE (widget);

  GTK_WIDGET_CLASS (wg_tournament_page_parent_class)->map (widget);
  if (!self->was_shown)
    wg_tournament_load (on_loaded, g_object_ref (self));
  self->was_shown = TRUE;
  present_bracket (self);
}

static void
wg_tournament_page_dispose (GObject *object)
{
  g_clear_object (&WG_TOURNAMENT_PAGE (object)->tournament);
  G_OBJECT_CLASS (wg_tournament_page_parent_class)->dispose (object);
}

static void
wg_tournament_page_class_init (WgTournamentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_tournament_page_dispose;
  widget_class->grab_focus = wg_tournament_page_grab_focus;
  widget_class->map = wg_tournament_page_map;
  gtk_widget_class_install_action (widget_class, "tournament.draw", NULL, draw);
  gtk_widget_class_install_action (widget_class, "tournament.start-over", NULL, start_over);

  g_type_ensure (WG_TYPE_BRACKET_VIEW);
  g_type_ensure (WG_TYPE_CONFETTI);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-tournament-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgTournamentPage, stack);
  gtk_widget_class_bind_template_child (widget_class, WgTournamentPage, form_place);
  gtk_widget_class_bind_template_child (widget_class, WgTournamentPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, WgTournamentPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, WgTournamentPage, view);
  gtk_widget_class_bind_template_child (widget_class, WgTournamentPage, confetti);
  gtk_widget_class_bind_template_child (widget_class, WgTournamentPage, headline);
  gtk_widget_class_bind_template_child (widget_class, WgTournamentPage, abandon_button);
  gtk_widget_class_bind_template_child (widget_class, WgTournamentPage, main_button);
  gtk_widget_class_bind_template_callback (widget_class, on_main_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_abandon_clicked);
}

static void
wg_tournament_page_init (WgTournamentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_compat_unname_pages (self->stack);
}
