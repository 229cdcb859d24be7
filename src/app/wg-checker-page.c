/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-checker-page.h"

#include "wg-application.h"
#include "wg-checker.h"
#include "wg-compat.h"
#include "wg-definition-view.h"
#include "wg-last-setup.h"
#include "wg-rows.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgCheckerPage
{
  WgPage parent_instance;

  GtkWidget *form;
  AdwStatusPage *objection;
  GtkEditable *entry;
  GtkDropDown *languages;
  GtkWidget *result;
  GtkLabel *summary;
  GtkFlowBox *verdicts;
  WgDefinitionView *definition;
  GtkWidget *two_letters;
  GtkBox *groups;

  GCancellable *checking;
  const WgLanguage *listed; /* whose two-letter words are on show */
  gboolean is_asked_aloud;
};

G_DEFINE_FINAL_TYPE (WgCheckerPage, wg_checker_page, WG_TYPE_PAGE)

static const WgLanguage *
get_language (WgCheckerPage *self)
{
  return wg_language_find (
      wg_choice_list_languages ()[gtk_drop_down_get_selected (self->languages)].value, NULL);
}

/* The summary says the same in words, so these are only for the eye. */
static GtkWidget *
new_verdict (const WgVerdict *verdict)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *label =
      g_strdup_printf (verdict->holds ? _ ("%s: yes") : _ ("%s: no"), verdict->list);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                verdict->holds ? "object-select-symbolic" : "window-close-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", verdict->list, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 12, NULL));
  gtk_widget_add_css_class (child, verdict->holds ? "holds" : "lacks");
  wg_widget_set_accessible_label (child, label);
  return child;
}

static void
show_result (WgCheckerPage *self, const WgWordCheck *check)
{
  GtkWidget *child;

  gtk_widget_set_visible (self->result, check->definition != NULL);
  if (check->definition == NULL)
    return;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->verdicts))) != NULL)
    gtk_flow_box_remove (self->verdicts, child);
  for (guint i = 0; i < check->verdicts->len; i++)
    gtk_flow_box_append (self->verdicts,
                         new_verdict (&g_array_index (check->verdicts, WgVerdict, i)));
  gtk_label_set_text (self->summary, check->summary);
  wg_definition_view_show (self->definition, &check->definition, 1, WG_MAX_SENSES);
}

static void
on_word_chosen (WgCheckerPage *self, GtkFlowBoxChild *child)
{
  self->is_asked_aloud = TRUE;
  gtk_editable_set_text (self->entry,
                         gtk_label_get_text (GTK_LABEL (gtk_flow_box_child_get_child (child))));
}

/* A group is one Tab stop, and the arrows go through it. */
static gboolean
leave_group (GtkWidget *words, guint keyval, guint keycode, GdkModifierType state)
{
  if (keyval != GDK_KEY_Tab && keyval != GDK_KEY_ISO_Left_Tab)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_set_can_focus (words, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (words), "move-focus",
                         state & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus (words, TRUE);
  return GDK_EVENT_STOP;
}

static void
add_group (WgCheckerPage *self, const WgWordGroup *group)
{
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", group->title, "xalign", 0.0F, "wrap",
                                   TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *words =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "max-children-per-line", 20, "row-spacing", 4, "column-spacing", 4, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (char **word = group->words; *word != NULL; word++)
    {
      GtkWidget *child =
          g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", gtk_label_new (*word), NULL);

      wg_widget_set_accessible_label (child, *word);
      gtk_flow_box_append (GTK_FLOW_BOX (words), child);
    }
  gtk_widget_add_css_class (title, "dim-label");
  gtk_widget_add_css_class (words, "two-letters");
  wg_widget_set_accessible_label (words, group->title);
  g_signal_connect_swapped (words, "child-activated", G_CALLBACK (on_word_chosen), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (leave_group), words);
  gtk_widget_add_controller (words, keys);
  gtk_box_append (self->groups, title);
  gtk_box_append (self->groups, words);
}

static void
show_two_letter_words (WgCheckerPage *self, const GArray *groups)
{
  if (self->listed == get_language (self))
    return;
  self->listed = get_language (self);
  /* The button inside takes the focus, and GTK 4.8 leaves it unnamed. */
  wg_row_set_speech (gtk_widget_get_first_child (GTK_WIDGET (self->languages)), _ ("Word language"),
                     wg_language_get_name (self->listed));
  wg_widget_remove_children (GTK_WIDGET (self->groups));
  for (guint i = 0; i < groups->len; i++)
    add_group (self, &g_array_index (groups, WgWordGroup, i));
  gtk_widget_set_visible (self->two_letters, groups->len > 0);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WgCheckerPage *self = WG_CHECKER_PAGE (source);
  g_autoptr (WgWordCheck) check = wg_checker_check_finish (result, NULL);
  g_autoptr (GString) speech = NULL;

  if (check == NULL)
    return;
  show_result (self, check);
  show_two_letter_words (self, check->two_letter_words);
  if (self->is_asked_aloud && check->definition != NULL)
    {
      speech = g_string_new (check->summary);
      wg_definition_say (check->definition, WG_MAX_SENSES, speech);
      wg_compat_announce (GTK_WIDGET (self), speech->str);
      self->is_asked_aloud = FALSE;
    }
}

static void
check_word (WgCheckerPage *self)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());
  const char *objection = wg_checker_get_objection (match);

  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  gtk_widget_set_visible (self->form, objection == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->objection), objection != NULL);
  if (objection != NULL)
    {
      adw_status_page_set_description (self->objection, objection);
      wg_widget_set_accessible_label (GTK_WIDGET (self->objection), objection);
      return;
    }
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->checking = g_cancellable_new ();
  wg_checker_check (
      &(WgCheckRequest){ get_language (self), gtk_editable_get_text (self->entry), match, TRUE },
      self, self->checking, on_checked, NULL);
}

static void
on_entered (WgCheckerPage *self)
{
  self->is_asked_aloud = *gtk_editable_get_text (self->entry) != '\0';
  gtk_editable_select_region (self->entry, 0, -1);
  check_word (self);
}

/* The open game's language is chosen at first, or else that of the last. */
static void
offer_languages (WgCheckerPage *self)
{
  GSettings *settings = wg_application_get_default_settings ();
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());
  g_autoptr (WgSetup) setup =
      match != NULL ? wg_setup_ref (wg_match_get_setup (match))
                    : wg_last_setup_load (settings, wg_last_setup_get_game (settings));
  const WgChoice *choices = wg_choice_list_languages ();
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const WgChoice *choice = choices; choice->value != NULL; choice++)
    gtk_string_list_append (names, wg_choice_get_label (choice));
  gtk_drop_down_set_model (self->languages, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->languages,
                              wg_choice_find (choices, wg_setup_get (setup, "language")) - choices);
}

static void
wg_checker_page_dispose (GObject *object)
{
  WgCheckerPage *self = WG_CHECKER_PAGE (object);

  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  G_OBJECT_CLASS (wg_checker_page_parent_class)->dispose (object);
}

static void
wg_checker_page_class_init (WgCheckerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_checker_page_dispose;
  g_type_ensure (WG_TYPE_DEFINITION_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-checker-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, form);
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, objection);
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, entry);
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, languages);
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, result);
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, summary);
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, verdicts);
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, definition);
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, two_letters);
  gtk_widget_class_bind_template_child (widget_class, WgCheckerPage, groups);
  gtk_widget_class_bind_template_callback (widget_class, check_word);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
wg_checker_page_init (WgCheckerPage *self)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());

  gtk_widget_init_template (GTK_WIDGET (self));
  offer_languages (self);
  g_signal_connect_object (self->languages, "notify::selected", G_CALLBACK (check_word), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (check_word), NULL);
  /* A phone may start the next grid while this page is open. */
  if (match != NULL)
    g_signal_connect_object (match, "changed", G_CALLBACK (check_word), self, G_CONNECT_SWAPPED);
  check_word (self);
}
