/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-daily-card.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-daily-actions.h"
#include "wg-daily.h"
#include "wg-rows.h"

#include <glib/gi18n.h>

/* A timer set for midnight would miss it after a sleep or a change of the clock. */
#define SECONDS_BETWEEN_LOOKS 30

struct _WgDailyCard
{
  AdwBin parent_instance;

  AdwActionRow *row;
  GtkLabel *month;
  GtkLabel *day;
  GtkWidget *streak;
  GtkLabel *streak_days;
  GtkMenuButton *language_button;
  GtkLabel *language;

  GSimpleAction *language_action;
  WgDay today;
  guint timer;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (WgDailyCard, wg_daily_card, ADW_TYPE_BIN)

static char *
describe (const WgDailyState *state)
{
  g_autofree char *result = state->is_over ? wg_daily_phrase_result (state) : NULL;

  if (state->problem != NULL)
    return g_strdup (_ ("Some earlier days cannot be read"));
  if (result != NULL)
    /* Translators: %s is a result, such as "Won 15–11". */
    return g_strdup_printf (_ ("%s. A new grid tomorrow"), result);
  if (state->is_begun)
    return g_strdup (_ ("Finish today’s grid"));
  return g_strdup (state->streak > 0 ? _ ("Play today to keep your streak")
                                     : _ ("The same Clash grid for everyone today"));
}

static void
show_state (WgDailyCard *self, const WgDailyState *state)
{
  g_autofree char *subtitle = describe (state);
  g_autofree char *days = g_strdup_printf ("%d", state->streak);
  g_autofree char *streak = wg_daily_phrase_streak (state->streak);
  g_autofree char *spoken = g_strjoin (". ", subtitle, state->streak > 0 ? streak : NULL, NULL);

  adw_action_row_set_subtitle (self->row, subtitle);
  /* First, since a tooltip replaces the spoken description. */
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->row), state->problem);
  wg_row_set_speech (self->row, _ ("Daily Grid"), spoken);
  gtk_widget_set_visible (self->streak, state->streak > 0);
  gtk_widget_set_tooltip_text (self->streak, streak);
  gtk_label_set_text (self->streak_days, days);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer card)
{
  g_autoptr (WgDailyState) state = wg_daily_load_finish (result, NULL);

  /* Cancelled, and then the card may be gone. */
  if (state != NULL)
    show_state (card, state);
}

static void
show_language (WgDailyCard *self, const WgChoice *language)
{
  g_autofree char *code = g_ascii_strup (language->value, -1);
  g_autofree char *label =
      g_strdup_printf (_ ("Language of the daily grid: %s"), wg_choice_get_label (language));

  gtk_label_set_text (self->language, code);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->language_button), label);
  wg_row_set_speech (self->language_button, label, "");
  /* The button inside is what takes the focus. */
  wg_row_set_speech (gtk_widget_get_first_child (GTK_WIDGET (self->language_button)), label, "");
  g_simple_action_set_state (self->language_action, g_variant_new_string (language->value));
}

static void
stop_loading (WgDailyCard *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
refresh (WgDailyCard *self)
{
  const WgChoice *language = wg_daily_actions_get_language ();
  WgDay today = wg_day_today ();
  g_autofree char *month = wg_day_format (today, "%Ob");
  g_autofree char *day = wg_day_format (today, "%-d");

  self->today = today;
  gtk_label_set_text (self->month, month);
  gtk_label_set_text (self->day, day);
  show_language (self, language);
  stop_loading (self);
  self->cancellable = g_cancellable_new ();
  wg_daily_load (today, language->value, self->cancellable, on_loaded, self);
}

static gboolean
look_at_clock (gpointer user_data)
{
  WgDailyCard *self = user_data;

  if (self->today != wg_day_today ())
    refresh (self);
  return G_SOURCE_CONTINUE;
}

static void
choose_language (WgDailyCard *self, GVariant *id)
{
  g_settings_set_value (wg_application_get_default_settings (), "daily-language", id);
  refresh (self);
}

/* On first use, so that the first frame does not wait for it. */
static void
build_menu (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  menu = g_menu_new ();
  for (const WgChoice *language = wg_choice_list_languages (); language->value != NULL; language++)
    {
      g_autofree char *action = g_strconcat ("daily.language::", language->value, NULL);

      g_menu_append (menu, wg_choice_get_label (language), action);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  g_signal_connect (gtk_menu_button_get_popover (button), "map",
                    G_CALLBACK (wg_compat_name_controls), NULL);
}

static void
wg_daily_card_map (GtkWidget *widget)
{
  WgDailyCard *self = WG_DAILY_CARD (widget);

  GTK_WIDGET_CLASS (wg_daily_card_parent_class)->map (widget);
  refresh (self);
  self->timer = g_timeout_add_seconds (SECONDS_BETWEEN_LOOKS, look_at_clock, self);
}

static void
wg_daily_card_unmap (GtkWidget *widget)
{
  stop_loading (WG_DAILY_CARD (widget));
  g_clear_handle_id (&WG_DAILY_CARD (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (wg_daily_card_parent_class)->unmap (widget);
}

static void
wg_daily_card_finalize (GObject *object)
{
  g_object_unref (WG_DAILY_CARD (object)->language_action);
  G_OBJECT_CLASS (wg_daily_card_parent_class)->finalize (object);
}

static void
wg_daily_card_class_init (WgDailyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_daily_card_finalize;
  widget_class->map = wg_daily_card_map;
  widget_class->unmap = wg_daily_card_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-daily-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WgDailyCard, row);
  gtk_widget_class_bind_template_child (widget_class, WgDailyCard, month);
  gtk_widget_class_bind_template_child (widget_class, WgDailyCard, day);
  gtk_widget_class_bind_template_child (widget_class, WgDailyCard, streak);
  gtk_widget_class_bind_template_child (widget_class, WgDailyCard, streak_days);
  gtk_widget_class_bind_template_child (widget_class, WgDailyCard, language_button);
  gtk_widget_class_bind_template_child (widget_class, WgDailyCard, language);
}

static void
wg_daily_card_init (WgDailyCard *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->language_action =
      g_simple_action_new_stateful ("language", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_swapped (self->language_action, "change-state", G_CALLBACK (choose_language),
                            self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->language_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "daily", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (self->language_button, build_menu, NULL, NULL);
  show_state (self, &(WgDailyState){ 0 });
}
