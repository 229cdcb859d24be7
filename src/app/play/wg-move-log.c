/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-move-log.h"

#include "wg-compat.h"
#include "wg-definition-view.h"
#include "wg-rule-card.h"
#include "wg-seat-badge.h"
#include "wg-widget-util.h"

#define WORD "wg-word"

struct _WgMoveLog
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  WgRuleCard *rules;
  WgDefinitionView *meaning;

  GPtrArray *sentences; /* of the rows, oldest first */
  gboolean keeps_rules;
  gboolean is_brief;
  gboolean shows_meaning;
};

G_DEFINE_FINAL_TYPE (WgMoveLog, wg_move_log, ADW_TYPE_BIN)

static GtkLabel *
add_label (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static GtkWidget *
new_row (const WgLogEntry *entry, gboolean is_brief)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);

  wg_widget_set_accessible_label (row, entry->sentence);
  gtk_box_append (GTK_BOX (box), wg_seat_badge_new (entry->seat));
  if (entry->word == NULL)
    {
      g_object_set (add_label (box, entry->sentence, "dim-label"), "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, NULL);
      return row;
    }

  if (!is_brief)
    g_object_set (row, "activatable", TRUE, "focus-on-click", FALSE, NULL);
  g_object_set_data_full (G_OBJECT (row), WORD, g_strdup (entry->word), g_free);
  gtk_widget_set_tooltip_text (box, entry->sentence);
  g_object_set (add_label (box, entry->word, "word"), "hexpand", is_brief, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  g_object_set (add_label (box, entry->aside, "dim-label"), "hexpand", TRUE, "visible", !is_brief,
                "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  add_label (box, entry->gain, "gain");
  return row;
}

/* In a narrow window the log is in a popover, which would hide the answer. */
static void
on_row_activated (WgMoveLog *self, GtkWidget *row)
{
  GtkWidget *popover = gtk_widget_get_ancestor (row, GTK_TYPE_POPOVER);

  if (popover != NULL)
    {
      wg_compat_hold_announcements (row);
      gtk_popover_popdown (GTK_POPOVER (popover));
    }
  gtk_widget_activate_action (row, "ask.define-word", "s",
                              g_object_get_data (G_OBJECT (row), WORD));
}

static void
show_meaning (WgMoveLog *self, const WgScene *scene)
{
  g_autoptr (WgDefinition) meaning = self->shows_meaning ? wg_scene_define_last_word (scene) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->meaning), meaning != NULL);
  if (meaning != NULL)
    wg_definition_view_show (self->meaning, &meaning, 1, 1);
}

void
wg_move_log_set_shows_meaning (WgMoveLog *self, gboolean shows_meaning, const WgScene *scene)
{
  self->shows_meaning = shows_meaning;
  if (scene != NULL)
    show_meaning (self, scene);
}

void
wg_move_log_set_scene (WgMoveLog *self, const WgScene *scene)
{
  const WgLogEntry *entries = (const WgLogEntry *) scene->log->data;
  guint kept = 0;

  while (kept < MIN (self->sentences->len, scene->log->len)
         && g_str_equal (self->sentences->pdata[kept], entries[kept].sentence))
    kept++;
  if (kept < MAX (self->sentences->len, scene->log->len))
    show_meaning (self, scene);
  for (guint i = kept; i < self->sentences->len; i++)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
  g_ptr_array_set_size (self->sentences, (int) kept);

  for (guint i = kept; i < scene->log->len; i++)
    {
      gtk_list_box_prepend (self->list, new_row (&entries[i], self->is_brief));
      g_ptr_array_add (self->sentences, g_strdup (entries[i].sentence));
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->list), scene->log->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->rules), scene->log->len == 0 || self->keeps_rules);
}

void
wg_move_log_keep_rules (WgMoveLog *self, gboolean keeps_rules)
{
  self->keeps_rules = keeps_rules;
}

void
wg_move_log_set_rules (WgMoveLog *self, const char *rules)
{
  wg_rule_card_set_rules (self->rules, rules);
}

void
wg_move_log_make_brief (WgMoveLog *self)
{
  self->is_brief = self->shows_meaning = TRUE;
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER, GTK_POLICY_EXTERNAL);
}

/* The whole log is one Tab stop; the arrows go through it. */
static gboolean
wg_move_log_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkListBoxRow *latest = gtk_list_box_get_row_at_index (WG_MOVE_LOG (widget)->list, 0);

  return gtk_widget_get_focus_child (widget) == NULL && latest != NULL
         && gtk_widget_grab_focus (GTK_WIDGET (latest));
}

static void
wg_move_log_finalize (GObject *object)
{
  g_ptr_array_unref (WG_MOVE_LOG (object)->sentences);
  G_OBJECT_CLASS (wg_move_log_parent_class)->finalize (object);
}

static void
wg_move_log_class_init (WgMoveLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_move_log_finalize;
  widget_class->focus = wg_move_log_focus;

  g_type_ensure (WG_TYPE_DEFINITION_VIEW);
  g_type_ensure (WG_TYPE_RULE_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("move-log.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgMoveLog, scroller);
  gtk_widget_class_bind_template_child (widget_class, WgMoveLog, list);
  gtk_widget_class_bind_template_child (widget_class, WgMoveLog, rules);
  gtk_widget_class_bind_template_child (widget_class, WgMoveLog, meaning);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_set_css_name (widget_class, "move-log");
}

static void
wg_move_log_init (WgMoveLog *self)
{
  self->sentences = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
