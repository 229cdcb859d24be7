/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-thumbnail.h"

#include "wg-paint.h"

#define SIDE 52
#define MARGIN 3

struct _WgThumbnail
{
  GtkWidget parent_instance;

  WgScene *scene;
};

G_DEFINE_FINAL_TYPE (WgThumbnail, wg_thumbnail, GTK_TYPE_WIDGET)

void
wg_thumbnail_set_record (WgThumbnail *self, const WgRecord *record)
{
  const WgGame *game = record->setup->game;
  /* A draft needs some list, and the smallest built-in one opens at once. */
  g_autoptr (WgWordList) words =
      wg_word_list_open (wg_setup_get_language (record->setup), "easy", NULL);
  WgDraft *draft;
  WgView *view;

  g_return_if_fail (self->scene == NULL);

  if (words == NULL)
    return;
  self->scene = wg_scene_new (record->setup);
  view = game->rules->view_new (record->state, WG_NO_SEAT);
  draft = game->presenter->draft_new (words);
  game->presenter->follow (draft, view);
  game->presenter->fill_scene (draft, self->scene);
  game->presenter->draft_free (draft);
  game->rules->view_free (view);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static WgColour
choose_colour (const WgPalette *palette, const WgScene *scene, const WgTile *tile)
{
  if (!(tile->marks & WG_MARK_TILE))
    return palette->squares[tile->premium].face;
  if (!scene->is_traced)
    return palette->ivory.edge;
  if (tile->owner != WG_NO_SEAT)
    return (tile->marks & WG_MARK_LOCKED ? palette->locked : palette->owned)[tile->owner].face;
  return (tile->marks & WG_MARK_GOLDEN ? palette->golden : palette->free).face;
}

static void
wg_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const WgScene *scene = WG_THUMBNAIL (widget)->scene;
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  int pitch, gap, origin;

  if (scene == NULL)
    return;
  pitch = (SIDE - 2 * MARGIN) / scene->size;
  gap = scene->is_traced ? 1 : 0;
  origin = (SIDE - pitch * scene->size + gap) / 2;

  wg_paint_box (&canvas, GRAPHENE_RECT_INIT (0, 0, SIDE, SIDE), 2 * MARGIN,
                wg_colour_to_rgba (canvas.palette->board, 1));
  for (int row = 0; row < scene->size; row++)
    for (int column = 0; column < scene->size; column++)
      wg_paint_box (
          &canvas,
          GRAPHENE_RECT_INIT (origin + column * pitch, origin + row * pitch, pitch - gap,
                              pitch - gap),
          2 * gap,
          wg_colour_to_rgba (
              choose_colour (canvas.palette, scene, &scene->cells[row * scene->size + column]), 1));
}

static void
wg_thumbnail_finalize (GObject *object)
{
  g_clear_pointer (&WG_THUMBNAIL (object)->scene, wg_scene_unref);
  G_OBJECT_CLASS (wg_thumbnail_parent_class)->finalize (object);
}

static void
wg_thumbnail_class_init (WgThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_thumbnail_finalize;
  widget_class->snapshot = wg_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wg_thumbnail_init (WgThumbnail *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), SIDE, SIDE);
  wg_palette_follow (GTK_WIDGET (self));
}
