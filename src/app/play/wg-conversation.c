/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-conversation.h"

#include "wg-application.h"
#include "wg-compat.h"

#include <glib/gi18n.h>
#include <string.h>

struct _WgConversation
{
  GObject parent_instance;

  WgScreen *screen;
  WgConversationParts parts;
  int seat;
  gboolean is_covered;
  char *asked;         /* the title of the prompt on show */
  gboolean owes_ready; /* the rack has been covered, and nothing said yet of how to uncover it */
  gboolean has_room;
  gboolean is_visiting; /* the move box was reached by a key, and is left after one command */
  gboolean is_asking_board;
};

G_DEFINE_FINAL_TYPE (WgConversation, wg_conversation, G_TYPE_OBJECT)

static void
say (WgConversation *self, const char *text)
{
  wg_compat_announce (self->parts.page, text);
}

/* The news of a turn comes first, and how to take it after. */
static void
tell (WgConversation *self, const char *sentence)
{
  g_autoptr (GString) text = g_string_new (sentence);

  if (self->owes_ready && !wg_screen_get_voice (self->screen)->is_brief)
    wg_say (text, "%s", _ ("Press Enter when the others look away."));
  self->owes_ready = FALSE;
  say (self, g_strdelimit (text->str, "\n", ' '));
}

static void
say_prompt (WgConversation *self, const WgPrompt *prompt)
{
  g_autofree char *question = g_strjoin (" ", prompt->title, prompt->body, NULL);

  say (self, question);
}

static void
apply_voice (WgConversation *self)
{
  wg_screen_set_voice (
      self->screen,
      g_settings_get_boolean (wg_application_get_default_settings (), "brief-messages"),
      g_settings_get_boolean (wg_application_get_default_settings (), "spelling-alphabet"));
}

static void
command (WgConversation *self, const char *text)
{
  WgVoice before = *wg_screen_get_voice (self->screen), after;

  self->is_asking_board = g_ascii_strcasecmp (text, "/board") == 0;
  wg_screen_input (self->screen, &(WgInput){ WG_INPUT_COMMAND, .text = text });
  self->is_asking_board = FALSE;

  after = *wg_screen_get_voice (self->screen);
  if (after.is_brief != before.is_brief)
    g_settings_set_boolean (wg_application_get_default_settings (), "brief-messages",
                            after.is_brief);
  if (after.spells != before.spells)
    g_settings_set_boolean (wg_application_get_default_settings (), "spelling-alphabet",
                            after.spells);
}

static void
show_log (WgConversation *self)
{
  const GPtrArray *transcript = wg_screen_get_scene (self->screen)->transcript;
  g_autoptr (GString) text =
      g_string_new (transcript->len == 0 ? _ ("No move has been made.") : NULL);

  for (guint i = 0; i < transcript->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) transcript->pdata[i]);
  wg_reader_view_show (self->parts.reader, _ ("Move Log"), text->str, TRUE);
}

/* A screen reader reads the line that the caret lands on, so the board's starts above it. */
static void
show_board (WgConversation *self, const char *lines)
{
  int size = wg_screen_get_scene (self->screen)->size;
  /* Translators: the size of the board, in squares. */
  g_autofree char *heading = g_strdup_printf (_ ("%d by %d"), size, size);
  g_autofree char *text = g_strjoin ("\n", heading, lines, NULL);

  wg_reader_view_show (self->parts.reader, _ ("Board"), text, FALSE);
}

static void
on_cue (WgConversation *self, const WgCue *cue)
{
  gboolean is_answer = cue->is_remark && cue->kind == WG_CUE_TOLD;

  if (cue->sentence == NULL)
    return;
  /* An answer that points at a square is said by the square itself. */
  if (is_answer && cue->n_cells > 0 && gtk_widget_grab_focus (self->parts.board))
    return;
  if (is_answer && self->is_asking_board)
    show_board (self, cue->sentence);
  tell (self, cue->sentence);
}

/* What one player has typed or been told is not for the next. */
static void
on_scene_changed (WgConversation *self)
{
  const WgScene *scene = wg_screen_get_scene (self->screen);

  if ((self->seat != scene->seat && self->seat != WG_NO_SEAT) || scene->prompt.title != NULL)
    wg_reader_view_close (self->parts.reader);
  if (self->seat != scene->seat && self->seat != WG_NO_SEAT)
    gtk_editable_set_text (GTK_EDITABLE (self->parts.move_box), "");
  self->seat = scene->seat;

  if (self->is_covered && !scene->is_covered && scene->seat != WG_NO_SEAT)
    say (self, _ ("Rack uncovered."));
  self->owes_ready = scene->is_covered && (self->owes_ready || !self->is_covered);
  self->is_covered = scene->is_covered;

  if (scene->prompt.title != NULL && g_strcmp0 (scene->prompt.title, self->asked) != 0)
    say_prompt (self, &scene->prompt);
  g_free (self->asked);
  self->asked = g_strdup (scene->prompt.title);
}

static void
update_move_box (WgConversation *self)
{
  GtkWidget *box = GTK_WIDGET (self->parts.move_box);

  gtk_widget_set_visible (box, self->has_room || gtk_widget_get_focus_child (box) != NULL);
}

gboolean
wg_conversation_begin_command (WgConversation *self, const char *text)
{
  GtkWidget *box = GTK_WIDGET (self->parts.move_box);
  gboolean was_there = gtk_widget_get_focus_child (box) != NULL, is_there;

  wg_reader_view_close (self->parts.reader);
  gtk_widget_set_visible (box, TRUE);
  is_there = gtk_widget_get_mapped (box)
             && (was_there || gtk_entry_grab_focus_without_selecting (self->parts.move_box));
  update_move_box (self);
  if (!is_there)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (box), text);
  gtk_editable_set_position (GTK_EDITABLE (box), -1);
  self->is_visiting |= !was_there && *text != '\0';
  return TRUE;
}

static void
on_entered (WgConversation *self)
{
  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->parts.move_box))));
  gboolean is_going = g_ascii_strncasecmp (text, "/go ", strlen ("/go ")) == 0;

  gtk_editable_set_text (GTK_EDITABLE (self->parts.move_box), "");
  /* A square that is gone to takes the focus itself; the old one must not speak first. */
  if (self->is_visiting && !is_going)
    gtk_widget_grab_focus (self->parts.page);
  if (*text == '\0')
    wg_screen_input (self->screen, &(WgInput){ WG_INPUT_ENTER });
  else if (g_ascii_strcasecmp (text, "/log") == 0)
    show_log (self);
  else
    command (self, text);
}

static gboolean
on_move_box_key (WgConversation *self, guint keyval)
{
  if (keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  gtk_editable_set_text (GTK_EDITABLE (self->parts.move_box), "");
  gtk_widget_grab_focus (self->parts.page);
  return GDK_EVENT_STOP;
}

static gboolean
hide_move_box (gpointer user_data)
{
  WgConversation *self = user_data;

  if (self->screen != NULL)
    update_move_box (self);
  return G_SOURCE_REMOVE;
}

/* Not hidden at once, in the middle of GTK's moving the focus out of it. */
static void
on_move_box_left (WgConversation *self)
{
  self->is_visiting = FALSE;
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, hide_move_box, g_object_ref (self), g_object_unref);
}

void
wg_conversation_set_has_room (WgConversation *self, gboolean has_room)
{
  self->has_room = has_room;
  update_move_box (self);
}

static void
on_question (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autofree char *text = g_strconcat ("/", g_action_get_name (G_ACTION (action)), NULL);

  command (user_data, text);
}

static void
on_go (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (wg_conversation_begin_command (self, "/go "))
    say (self, _ ("Go to which square?"));
  else
    command (self, "/go");
}

static void
on_find (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (wg_conversation_begin_command (self, "/find "))
    say (self, _ ("Find which letter or word? Enter alone finds the best open squares."));
  else
    command (self, "/find");
}

static void
on_define_word (GSimpleAction *action, GVariant *word, gpointer self)
{
  g_autofree char *text = g_strconcat ("/define ", g_variant_get_string (word, NULL), NULL);

  command (self, text);
}

static void
on_log (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_log (self);
}

static void
on_move_box (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  wg_conversation_begin_command (self, "");
}

void
wg_conversation_greet (WgConversation *self, gboolean is_first_game)
{
  WgMatch *match = wg_screen_get_match (self->screen);
  const WgSetup *setup = wg_match_get_setup (match);
  WgStatus status = wg_match_get_status (match);
  const WgScene *scene = wg_screen_get_scene (self->screen);
  WgVoice voice = *wg_screen_get_voice (self->screen);
  g_autoptr (GString) text = g_string_new (NULL);

  /* Before the first move there are no scores to tell. */
  voice.is_brief |= scene->log->len == 0;
  wg_say (text, "%s.", _ (setup->game->name));
  wg_voice_add_standing (&voice, text, setup, &status, scene->headline);
  wg_screen_say_rack (self->screen, text);
  if (is_first_game)
    wg_say (text, "%s", _ ("To learn how to play, type slash rules or slash help."));
  tell (self, text->str);
  if (scene->prompt.title != NULL)
    say_prompt (self, &scene->prompt);
}

static void
wg_conversation_dispose (GObject *object)
{
  g_clear_object (&WG_CONVERSATION (object)->screen);
  g_clear_pointer (&WG_CONVERSATION (object)->asked, g_free);
  G_OBJECT_CLASS (wg_conversation_parent_class)->dispose (object);
}

static void
wg_conversation_class_init (WgConversationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wg_conversation_dispose;
}

static void
wg_conversation_init (WgConversation *self)
{
}

static void
install_actions (WgConversation *self)
{
  static const GActionEntry entries[] = {
    { "board", on_question },  { "check", on_question },
    { "column", on_question }, { "last", on_question },
    { "rack", on_question },   { "repeat", on_question },
    { "row", on_question },    { "scores", on_question },
    { "square", on_question }, { "unseen", on_question },
    { "go", on_go },           { "find", on_find },
    { "define", on_question }, { "define-word", on_define_word, "s" },
    { "log", on_log },         { "move-box", on_move_box },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (self->parts.page, "ask", G_ACTION_GROUP (group));
}

WgConversation *
wg_conversation_new (WgScreen *screen, const WgConversationParts *parts)
{
  WgConversation *self = g_object_new (WG_TYPE_CONVERSATION, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->screen = g_object_ref (screen);
  self->parts = *parts;
  self->seat = wg_screen_get_scene (screen)->seat;
  self->is_covered = self->owes_ready = wg_screen_get_scene (screen)->is_covered;
  self->asked = g_strdup (wg_screen_get_scene (screen)->prompt.title);
  install_actions (self);

  g_signal_connect_object (screen, "scene-changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (screen, "cue", G_CALLBACK (on_cue), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wg_application_get_default_settings (), "changed",
                           G_CALLBACK (apply_voice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (parts->move_box, "activate", G_CALLBACK (on_entered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_move_box_key), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_move_box_left), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (parts->move_box), keys);
  gtk_widget_add_controller (GTK_WIDGET (parts->move_box), focus);
  apply_voice (self);
  return self;
}
