/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-stage.h"

#include "wg-application.h"
#include "wg-tv-table.h"
#include "wg-tv-welcome.h"

struct _WgTvStage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (WgTvStage, wg_tv_stage, ADW_TYPE_BIN)

/* When the phones go on to a lobby, so does the TV, and shows how to join. */
static void
follow_host (AdwBin *self, WgHost *host)
{
  WgRoom *room = wg_host_get_room (host);
  WgMatch *match = room != NULL ? wg_room_get_match (room)
                                : wg_open_game_get_match (wg_application_get_default_open_game ());
  GtkWidget *shown = adw_bin_get_child (self);

  if (match == NULL && !WG_IS_TV_WELCOME (shown))
    adw_bin_set_child (self, g_object_new (WG_TYPE_TV_WELCOME, NULL));
  else if (match != NULL
           && !(WG_IS_TV_TABLE (shown) && wg_tv_table_get_match (WG_TV_TABLE (shown)) == match))
    adw_bin_set_child (self, wg_tv_table_new (match));
}

static void
wg_tv_stage_class_init (WgTvStageClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tv-stage");
}

static void
wg_tv_stage_init (WgTvStage *self)
{
  WgHost *host = wg_application_get_default_host ();

  g_signal_connect_object (host, "changed", G_CALLBACK (follow_host), self, G_CONNECT_SWAPPED);
  follow_host (ADW_BIN (self), host);
}
