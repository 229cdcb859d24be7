/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-play-page.h"

struct _WgPlayPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (WgPlayPage, wg_play_page, ADW_TYPE_BIN)

void
wg_play_page_set_screen (WgPlayPage *self, WgScreen *screen)
{
  adw_bin_set_child (ADW_BIN (self), gtk_label_new (wg_screen_get_scene (screen)->headline));
}

static void
wg_play_page_class_init (WgPlayPageClass *klass)
{
}

static void
wg_play_page_init (WgPlayPage *self)
{
}
