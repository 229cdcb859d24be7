/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-game-art.h"

#include "wg-board-painter.h"

#include <string.h>

#define MAX_ROWS 8
#define PITCH 64
#define MIN_HEIGHT 120
#define MAX_HEIGHT 240
#define FULL_WIDTH 450

/* A row is two characters to a square. The first is its letter, or "." for none. The second is
 * - on a tile: its points, "r" or "b" for an owner, "R" or "B" if locked too, or "*" for golden
 * - on an empty square: "l", "L", "w" or "W" for a premium. */
typedef struct
{
  const char *game;
  const char *rows[MAX_ROWS];
  float squares_down; /* how many are in sight */
  float tilt;         /* in degrees */
  const char *path;
} Picture;

static const Picture pictures[] = {
  {
      "clash",
      {
          "S.O.E.M.U.N.DbAbYbLbE.",
          "A.N.TrC.L.I.ObRBEbSbI.",
          "L.ErPrOrR.A*SbKbT.A.N.",
          "I.T.ArWRErN.U.H.I.V.E.",
          "N.E.DrIrB.E.L.O.G.R.A.",
      },
      3.2F,
      -5,
      "d2 e2 f3 g3 h4",
  },
  {
      "crossword",
      {
          ".......w...............w......",
          "...l.....W...l...l...W.....l..",
          ".w.........w..W4...w.........w",
          ".......l..C3R1O1S1S1...l......",
          ".W.......L....R1.....L.......W",
          "...l.......w..D2.l.w.......l..",
          ".........W...l.......W........",
          ".......w...............w......",
      },
      4.4F,
      5,
      NULL,
  },
};

struct _WgGameArt
{
  GtkWidget parent_instance;

  const Picture *picture;
  WgScene *scene;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (WgGameArt, wg_game_art, GTK_TYPE_WIDGET)

static void
read_square (WgTile *tile, char letter, char detail)
{
  static const char premiums[] = ".lLwW";

  wg_tile_reset (tile);
  if (letter == '.')
    {
      tile->premium = (WgPremium) (strchr (premiums, detail) - premiums);
      return;
    }
  wg_tile_set_text (tile, (char[]){ letter, '\0' });
  tile->marks = WG_MARK_TILE | (g_ascii_isupper (detail) ? WG_MARK_LOCKED : 0)
                | (detail == '*' ? WG_MARK_GOLDEN : 0);
  if (g_ascii_isdigit (detail))
    tile->points = g_ascii_digit_value (detail);
  if (g_ascii_isalpha (detail))
    tile->owner = g_ascii_tolower (detail) == 'b';
}

static void
read_picture (WgGameArt *self)
{
  const Picture *picture = self->picture;
  WgScene *scene = self->scene;

  scene->size = (int) strlen (picture->rows[0]) / 2;
  scene->is_traced = picture->path != NULL;
  for (self->n_rows = 0; self->n_rows < MAX_ROWS && picture->rows[self->n_rows] != NULL;)
    self->n_rows++;
  for (int cell = 0; cell < self->n_rows * scene->size; cell++)
    {
      const char *square = picture->rows[cell / scene->size] + 2 * (cell % scene->size);

      read_square (&scene->cells[cell], square[0], square[1]);
    }

  scene->path.seat = 0;
  for (gsize i = 0; scene->is_traced && i < strlen (picture->path); i += strlen ("a1 "))
    {
      int cell = (picture->path[i + 1] - '1') * scene->size + picture->path[i] - 'a';

      scene->path.cells[scene->path.length++] = cell;
      scene->cells[cell].marks |= WG_MARK_ON_PATH | WG_MARK_WOULD_TAKE;
    }
}

void
wg_game_art_set_game (WgGameArt *self, const WgGame *game)
{
  g_autoptr (WgSetup) setup = wg_setup_new (game);

  g_return_if_fail (self->picture == NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (g_str_equal (pictures[i].game, game->id))
      {
        self->picture = &pictures[i];
        self->scene = wg_scene_new (setup);
        read_picture (self);
      }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
wg_game_art_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgGameArt *self = WG_GAME_ART (widget);
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  WgBoardGeometry geometry = { .pitch = PITCH };
  WgTileStyle style = { .mover = 0 };
  float scale;

  if (self->picture == NULL)
    return;
  style.is_traced = self->scene->is_traced;
  geometry.size = self->scene->size;
  geometry.origin =
      GRAPHENE_POINT_INIT (geometry.size * -0.5F * PITCH, self->n_rows * -0.5F * PITCH);
  scale = bounds.size.height / (self->picture->squares_down * PITCH);

  wg_paint_box (&canvas, bounds, 0, wg_colour_to_rgba (canvas.palette->board, 1));
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (bounds.size.width / 2, bounds.size.height / 2));
  gtk_snapshot_rotate (snapshot, self->picture->tilt);
  gtk_snapshot_scale (snapshot, scale, scale);
  for (int cell = 0; cell < self->n_rows * geometry.size; cell++)
    {
      const WgTile *tile = &self->scene->cells[cell];
      graphene_rect_t square = wg_board_geometry_get_cell (&geometry, cell);

      if (tile->marks & WG_MARK_TILE)
        wg_paint_tile (&canvas, square, tile, &style, 1);
      else
        wg_paint_square (&canvas, square, tile, &style);
    }
  wg_paint_ribbon (&canvas, &geometry, self->scene, &style, 1);
}

/* Flatter on a phone, so that the games in progress show below both cards. */
static void
wg_game_art_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  if (orientation != GTK_ORIENTATION_VERTICAL || for_size <= 0)
    return;
  /* Only the natural height grows. GTK takes a card that measures the same at two widths to do so
   * between them too, and a narrow one's wrapped text can add up to a wide one's picture. */
  *minimum = MIN_HEIGHT;
  *natural = CLAMP (for_size - FULL_WIDTH + MAX_HEIGHT, MIN_HEIGHT, MAX_HEIGHT);
}

static GtkSizeRequestMode
wg_game_art_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
wg_game_art_finalize (GObject *object)
{
  g_clear_pointer (&WG_GAME_ART (object)->scene, wg_scene_unref);
  G_OBJECT_CLASS (wg_game_art_parent_class)->finalize (object);
}

static void
wg_game_art_class_init (WgGameArtClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_game_art_finalize;
  widget_class->get_request_mode = wg_game_art_get_request_mode;
  widget_class->measure = wg_game_art_measure;
  widget_class->snapshot = wg_game_art_snapshot;
  gtk_widget_class_set_css_name (widget_class, "game-art");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wg_game_art_init (WgGameArt *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  wg_palette_follow (GTK_WIDGET (self));
}
