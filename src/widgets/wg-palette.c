/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-palette.h"

#include <adwaita.h>

/* The seats' tiles are the same in every style. ui/play/play.css repeats their faces. */
#define OWNED                                                                                      \
  {                                                                                                \
    { 0xd43a45, 0x9c2430, 0xffffff }, { 0x2670d0, 0x184c96, 0xffffff },                            \
        { 0x1f8050, 0x135636, 0xffffff }, { 0x8a48b5, 0x5f2d80, 0xffffff },                        \
  }
#define LOCKED                                                                                     \
  {                                                                                                \
    { 0x96202d, 0x62121c, 0xffffff }, { 0x17468a, 0x0d2b59, 0xffffff },                            \
        { 0x135636, 0x0a3520, 0xffffff }, { 0x5f2d80, 0x3c1a53, 0xffffff },                        \
  }

static const WgPalette light = {
  .board = 0xdedbd8,
  .board_ink = 0x5e5a60,
  .squares = {
    [WG_PREMIUM_NONE] = { 0xf1efed, .ink = 0x5e5a60 },
    [WG_PREMIUM_DOUBLE_LETTER] = { 0xc9e4d0, .ink = 0x2f6242 },
    [WG_PREMIUM_TRIPLE_LETTER] = { 0x8cc8be, .ink = 0x124b44 },
    [WG_PREMIUM_DOUBLE_WORD] = { 0xdfd1ee, .ink = 0x62438a },
    [WG_PREMIUM_TRIPLE_WORD] = { 0xbb9bd6, .ink = 0x40225f },
    [WG_PREMIUM_STAR] = { 0xdfd1ee, .ink = 0x62438a },
  },
  .free = { 0xfffdf9, 0xbfb9b1, 0x2e2a33 },
  .golden = { 0xffeeb0, 0xd4ac3d, 0x2e2a33 },
  .claimable = {
    { 0xfbd5d6, 0xd99497, 0x2e2a33 },
    { 0xd0e2fa, 0x8fb0dc, 0x2e2a33 },
    { 0xcdebdb, 0x8bbda2, 0x2e2a33 },
    { 0xe8d5f4, 0xb999ce, 0x2e2a33 },
  },
  .owned = OWNED,
  .locked = LOCKED,
  .seats = { 0xd43a45, 0x2670d0, 0x1f8050, 0x8a48b5 },
  .ivory = { 0xfbe6b6, 0xc9a25c, 0x33281a },
  .pending = { 0xfff6dc, 0xd3b06f, 0x33281a },
  .blank_ink = 0x7d3aa8,
  .last_play = 0xc26200,
  .accent = 0x1c71d8,
  .gold = 0xffc933,
};

static const WgPalette dark = {
  .board = 0x18181b,
  .board_ink = 0x9c99a3,
  .squares = {
    [WG_PREMIUM_NONE] = { 0x303036, .ink = 0xb8b5bf },
    [WG_PREMIUM_DOUBLE_LETTER] = { 0x2f4638, .ink = 0xa5d4b4 },
    [WG_PREMIUM_TRIPLE_LETTER] = { 0x22605a, .ink = 0xc3f0e9 },
    [WG_PREMIUM_DOUBLE_WORD] = { 0x443a59, .ink = 0xcfbbec },
    [WG_PREMIUM_TRIPLE_WORD] = { 0x6a478d, .ink = 0xf0e2ff },
    [WG_PREMIUM_STAR] = { 0x443a59, .ink = 0xcfbbec },
  },
  .free = { 0x4a4952, 0x2f2e35, 0xf8f6f2 },
  .golden = { 0x6e5a22, 0x463810, 0xfff8e0 },
  .claimable = {
    { 0x74454e, 0x4a2a30, 0xffffff },
    { 0x3f5680, 0x263551, 0xffffff },
    { 0x3b5f50, 0x233b31, 0xffffff },
    { 0x62497a, 0x3d2c4d, 0xffffff },
  },
  .owned = OWNED,
  .locked = LOCKED,
  .seats = { 0xff7b82, 0x78aeed, 0x5fce96, 0xcb97ee },
  .ivory = { 0xebd6a6, 0xa8854a, 0x2b2114 },
  .pending = { 0xfff4d6, 0xc4a265, 0x2b2114 },
  .blank_ink = 0x6c2c97,
  .last_play = 0xf07b12,
  .accent = 0x62a0ea,
  .gold = 0xffc933,
};

static WgPalette
sharpen (const WgPalette *base, WgColour paper, WgColour ink)
{
  WgPalette palette = *base;

  palette.has_outlines = TRUE;
  palette.board = palette.squares[WG_PREMIUM_NONE].face = palette.free.face = paper;
  palette.board_ink = palette.free.ink = palette.golden.ink = ink;
  palette.ivory.ink = palette.pending.ink = 0x000000;
  for (gsize i = 0; i < G_N_ELEMENTS (palette.squares); i++)
    palette.squares[i].ink = ink;
  return palette;
}

const WgPalette *
wg_palette_get (gboolean is_dark, gboolean is_high_contrast)
{
  static WgPalette sharp_light, sharp_dark;

  if (!is_high_contrast)
    return is_dark ? &dark : &light;
  if (!sharp_light.has_outlines)
    {
      sharp_light = sharpen (&light, 0xffffff, 0x000000);
      sharp_dark = sharpen (&dark, 0x000000, 0xffffff);
    }
  return is_dark ? &sharp_dark : &sharp_light;
}

const WgPalette *
wg_palette_get_current (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return wg_palette_get (adw_style_manager_get_dark (style),
                         adw_style_manager_get_high_contrast (style));
}

void
wg_palette_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

GdkRGBA
wg_colour_to_rgba (WgColour colour, float alpha)
{
  return (GdkRGBA){ (colour >> 16 & 0xff) / 255.0F, (colour >> 8 & 0xff) / 255.0F,
                    (colour & 0xff) / 255.0F, alpha };
}
