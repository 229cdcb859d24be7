/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-qr-view.h"

#include "wg-paint.h"
#include "wg-qr-code.h"

struct _WgQrView
{
  GtkWidget parent_instance;

  char *text;
  WgQrCode *code;
};

G_DEFINE_FINAL_TYPE (WgQrView, wg_qr_view, GTK_TYPE_WIDGET)

void
wg_qr_view_set_text (WgQrView *self, const char *text)
{
  if (g_strcmp0 (text, self->text) == 0)
    return;
  g_free (self->text);
  g_free (self->code);
  self->text = g_strdup (text);
  self->code = wg_qr_code_new (text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
wg_qr_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const WgQrCode *code = WG_QR_VIEW (widget)->code;
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int side = MIN (width, height), module, left, top;
  graphene_rect_t card =
      wg_rect_around (GRAPHENE_POINT_INIT (width / 2.0F, height / 2.0F), side, side);
  cairo_t *cr;

  if (code == NULL)
    return;
  module = side / (code->size + 2 * WG_QR_CODE_MARGIN);
  left = (width - module * code->size) / 2;
  top = (height - module * code->size) / 2;

  wg_paint_box (&canvas, card, side / 24.0F, wg_colour_to_rgba (0xffffff, 1));
  cr = gtk_snapshot_append_cairo (snapshot, &card);
  for (int y = 0; y < code->size; y++)
    for (int x = 0; x < code->size; x++)
      if (code->modules[y * code->size + x])
        cairo_rectangle (cr, left + x * module, top + y * module, module, module);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
wg_qr_view_finalize (GObject *object)
{
  g_free (WG_QR_VIEW (object)->text);
  g_free (WG_QR_VIEW (object)->code);
  G_OBJECT_CLASS (wg_qr_view_parent_class)->finalize (object);
}

static void
wg_qr_view_class_init (WgQrViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_qr_view_finalize;
  widget_class->snapshot = wg_qr_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "qr-code");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wg_qr_view_init (WgQrView *self)
{
}
