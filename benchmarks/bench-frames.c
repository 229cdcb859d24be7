/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays scripted moves in the real window, full screen, and times each frame from its start until
 * the display server has it. The baseline is an empty window that is repainted whole. */

#include "wg-application.h"
#include "wg-flags.h"

#include <stdio.h>
#include <stdlib.h>

#define STEP_MS 120
#define ROUNDS 5
#define WARM_UP_STEPS 8
#define BUDGET_MS (1000.0 / 60)

/* A capital is typed, ! is Enter, > is Ready, < is Backspace, and a dot waits. */
static const struct
{
  const char *title;
  WgFlags flags;
  const char *script;
} scenes[] = {
  { "Empty window", { NULL }, "........" },
  { "Clash 5×5",
    { (char *) "clash",
      (char *) "CATSE/ORENT/DLIEA/MPSTR/ONEDS bb..r/bb.rr/b..../..r../..... r 0 -" },
    "CATERS<S!......TESTERS!......CATR!...<!......DETAILS!...." },
  { "Crossword",
    { (char *) "crossword",
      (char *) "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRST/GILOORW 0/0 0" },
    ">...RETAISN!...<<NS!............>...." },
};

typedef struct
{
  GtkWindow *blank;
  gsize scene;
  int round;
  int step;
  gint64 frame_began;
  GArray *times; /* double, in milliseconds */
} Bench;

static void
on_before_paint (GdkFrameClock *clock, Bench *bench)
{
  bench->frame_began = g_get_monotonic_time ();
}

static void
on_after_paint (GdkFrameClock *clock, Bench *bench)
{
  double time;

  gdk_display_sync (gdk_display_get_default ());
  time = (g_get_monotonic_time () - bench->frame_began) / 1000.0;
  if (bench->step > WARM_UP_STEPS)
    g_array_append_val (bench->times, time);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (Bench *bench)
{
  const double *times = (const double *) bench->times->data;
  guint count = bench->times->len, late = 0;

  g_array_sort (bench->times, compare);
  for (guint i = 0; i < count; i++)
    late += times[i] > BUDGET_MS;
  if (count > 0)
    printf ("| %s | %u | %.1f | %.1f | %.1f | %u |\n", scenes[bench->scene].title, count,
            times[count / 2], times[count * 95 / 100], times[count - 1], late);
  g_array_set_size (bench->times, 0);
}

static gboolean
repaint (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  const char *shade = gdk_frame_clock_get_frame_counter (clock) % 2 == 0 ? "view" : "background";

  gtk_widget_set_css_classes (widget, (const char *[]){ shade, NULL });
  return G_SOURCE_CONTINUE;
}

static void
watch_frames (Bench *bench, GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));

  gtk_window_fullscreen (window);
  g_signal_connect (clock, "before-paint", G_CALLBACK (on_before_paint), bench);
  g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_after_paint), bench);
}

static void
begin_round (Bench *bench, WgOpenGame *game)
{
  const WgFlags *flags = &scenes[bench->scene].flags;
  g_autoptr (WgSetup) setup = flags->game != NULL ? wg_flags_to_setup (flags, NULL) : NULL;

  if (setup != NULL)
    {
      g_clear_pointer (&bench->blank, gtk_window_destroy);
      wg_open_game_deal (game, &(WgDeal){ setup, flags->position });
    }
  else if (bench->blank == NULL)
    {
      GtkWidget *sheet = gtk_drawing_area_new ();

      bench->blank = g_object_new (GTK_TYPE_WINDOW, "child", sheet, NULL);
      gtk_widget_add_tick_callback (sheet, repaint, NULL, NULL);
      gtk_window_present (bench->blank);
      watch_frames (bench, bench->blank);
    }
}

static void
perform (WgScreen *screen, char key)
{
  char letter[] = { key, '\0' };

  if (key == '>')
    wg_screen_act (screen, "ready");
  else if (key == '!' || key == '<')
    wg_screen_input (screen, &(WgInput){ key == '!' ? WG_INPUT_ENTER : WG_INPUT_BACKSPACE });
  else if (key != '.')
    wg_screen_input (screen, &(WgInput){ WG_INPUT_TEXT, .text = letter });
}

static gboolean
on_step (gpointer user_data)
{
  Bench *bench = user_data;
  WgOpenGame *game = wg_application_get_default_open_game ();
  const char *script = scenes[bench->scene].script;
  int step = bench->step++ - WARM_UP_STEPS;

  if (step == -WARM_UP_STEPS)
    begin_round (bench, game);
  else if (step >= 0 && script[step] != '\0')
    perform (wg_open_game_get_screen (game), script[step]);
  else if (step >= 0)
    {
      bench->step = 0;
      if (++bench->round < ROUNDS)
        return G_SOURCE_CONTINUE;
      report (bench);
      bench->round = 0;
      if (++bench->scene == G_N_ELEMENTS (scenes))
        {
          g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit",
                                          NULL);
          return G_SOURCE_REMOVE;
        }
    }
  return G_SOURCE_CONTINUE;
}

static void
on_activate (GtkApplication *app, Bench *bench)
{
  puts ("| Scene | Frames | Median, ms | 95%, ms | Longest, ms | Over 16.7 ms |\n"
        "|---|---|---|---|---|---|");
  watch_frames (bench, gtk_application_get_windows (app)->data);
  g_timeout_add (STEP_MS, on_step, bench);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (WgApplication) app = NULL;
  Bench bench = { .times = times };

  /* It deals games, which would land among the user's own. */
  if (g_getenv ("DESKTOP_RUN_DIR") == NULL || (app = wg_application_new (NULL)) == NULL)
    {
      fputs ("Run it from a build folder, inside tests/support/desktop-run.\n", stderr);
      return EXIT_FAILURE;
    }
  g_signal_connect_after (app, "activate", G_CALLBACK (on_activate), &bench);
  return g_application_run (G_APPLICATION (app), 1, argv);
}
