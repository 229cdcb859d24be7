/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-confetti.h"

#include "wg-compat.h"

#include <math.h>

#define SHOWER_MS 2600
#define N_PIECES 90
#define PIECE_SIZE 10.0F

struct _WgConfetti
{
  GtkWidget parent_instance;

  AdwAnimation *shower;
};

G_DEFINE_FINAL_TYPE (WgConfetti, wg_confetti, GTK_TYPE_WIDGET)

static void
wg_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA colours[] = {
    { 0.96F, 0.76F, 0.07F, 1 },
    { 0.88F, 0.25F, 0.25F, 1 },
    { 0.21F, 0.52F, 0.89F, 1 },
  };
  AdwAnimation *shower = WG_CONFETTI (widget)->shower;
  double time = adw_animation_get_value (shower);
  g_autoptr (GRand) rand = NULL;

  if (adw_animation_get_state (shower) != ADW_ANIMATION_PLAYING)
    return;

  /* The same luck in each frame gives each piece its own steady flight. */
  rand = g_rand_new_with_seed (1);
  for (int i = 0; i < N_PIECES; i++)
    {
      double start = g_rand_double_range (rand, 0, 0.4);
      double fall = (time - start) / g_rand_double_range (rand, 0.4, 0.6);
      double flutter = g_rand_double_range (rand, 0, 2 * G_PI) + 9 * fall;
      double x =
          g_rand_double (rand) * gtk_widget_get_width (widget) + 2 * PIECE_SIZE * sin (flutter);
      double y = fall * (gtk_widget_get_height (widget) + 2 * PIECE_SIZE) - PIECE_SIZE;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
      gtk_snapshot_rotate (snapshot, 50 * flutter);
      gtk_snapshot_append_color (
          snapshot, &colours[i % G_N_ELEMENTS (colours)],
          &GRAPHENE_RECT_INIT (0, 0, PIECE_SIZE, 0.7 * PIECE_SIZE * fabs (cos (flutter))));
      gtk_snapshot_restore (snapshot);
    }
}

void
wg_confetti_throw (WgConfetti *self)
{
  if (!wg_compat_reduce_motion (GTK_WIDGET (self)))
    adw_animation_play (self->shower);
}

static void
redraw (double time, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
wg_confetti_dispose (GObject *object)
{
  g_clear_object (&WG_CONFETTI (object)->shower);
  G_OBJECT_CLASS (wg_confetti_parent_class)->dispose (object);
}

static void
wg_confetti_class_init (WgConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wg_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = wg_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wg_confetti_init (WgConfetti *self)
{
  self->shower = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SHOWER_MS,
                                          adw_callback_animation_target_new (redraw, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->shower), ADW_LINEAR);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
