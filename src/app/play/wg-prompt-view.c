/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-prompt-view.h"

#include "wg-action-buttons.h"
#include "wg-typing.h"
#include "wg-widget-util.h"

#define LETTERS_TO_A_ROW 6

struct _WgPromptView
{
  AdwBin parent_instance;

  GtkWidget *card;
  GtkLabel *title;
  GtkLabel *body;
  GtkGrid *letters;
  GtkBox *answers;
};

G_DEFINE_FINAL_TYPE (WgPromptView, wg_prompt_view, ADW_TYPE_BIN)

static void
fill_letters (WgPromptView *self, const GArray *letters)
{
  while (gtk_grid_get_child_at (self->letters, 0, 0) != NULL)
    gtk_grid_remove_row (self->letters, 0);
  for (guint i = 0; i < letters->len; i++)
    gtk_grid_attach (self->letters, wg_action_button_new (&g_array_index (letters, WgAction, i)),
                     (int) i % LETTERS_TO_A_ROW, (int) i / LETTERS_TO_A_ROW, 1, 1);
  gtk_widget_set_visible (GTK_WIDGET (self->letters), letters->len > 0);
}

void
wg_prompt_view_set_scene (WgPromptView *self, const WgScene *scene)
{
  const WgPrompt *prompt = &scene->prompt;
  const char *title = prompt->title != NULL ? prompt->title : "";

  if (!g_str_equal (title, gtk_label_get_text (self->title)))
    fill_letters (self, prompt->letters);
  gtk_label_set_text (self->title, title);
  wg_label_show_text (self->body, prompt->body);
  wg_action_buttons_update (self->answers, (WgAction *) prompt->answers->data,
                            prompt->answers->len);
  wg_widget_set_css_class (self->card, "upside-down", scene->is_face_to_face && scene->seat == 1);
  gtk_widget_set_visible (GTK_WIDGET (self), prompt->title != NULL);
}

/* The suggested answer if there is one, and never a destructive one. */
static gboolean
wg_prompt_view_grab_focus (GtkWidget *widget)
{
  WgPromptView *self = WG_PROMPT_VIEW (widget);
  GtkWidget *choice = gtk_grid_get_child_at (self->letters, 0, 0);
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (self->answers));

  if (choice == NULL && last != NULL && gtk_widget_has_css_class (last, "suggested-action"))
    choice = last;
  if (choice == NULL)
    choice = gtk_widget_get_first_child (GTK_WIDGET (self->answers));
  return choice != NULL && gtk_widget_grab_focus (choice);
}

static void
wg_prompt_view_class_init (WgPromptViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = wg_bin_focus_child;
  widget_class->grab_focus = wg_prompt_view_grab_focus;
  g_signal_new ("input", WG_TYPE_PROMPT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("prompt-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgPromptView, card);
  gtk_widget_class_bind_template_child (widget_class, WgPromptView, title);
  gtk_widget_class_bind_template_child (widget_class, WgPromptView, body);
  gtk_widget_class_bind_template_child (widget_class, WgPromptView, letters);
  gtk_widget_class_bind_template_child (widget_class, WgPromptView, answers);
  gtk_widget_class_set_css_name (widget_class, "prompt");
}

static void
wg_prompt_view_init (WgPromptView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_typing_attach (GTK_WIDGET (self));
}
