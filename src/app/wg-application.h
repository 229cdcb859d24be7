/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-host.h"
#include "wg-open-game.h"
#include "wg-speaker.h"

#include <adwaita.h>

#define WG_RESOURCE_PATH "/wordgrid"

/* Owns what all windows share. */
#define WG_TYPE_APPLICATION (wg_application_get_type ())
G_DECLARE_FINAL_TYPE (WgApplication, wg_application, WG, APPLICATION, AdwApplication)

/* Fails if the settings' schema is not installed. */
WgApplication *wg_application_new (GError **error);
WgApplication *wg_application_get_default (void);

/* The main one, or NULL. */
GtkWindow *wg_application_get_window (WgApplication *self);
GSettings *wg_application_get_settings (WgApplication *self);
WgPurse *wg_application_get_purse (WgApplication *self);
WgOpenGame *wg_application_get_open_game (WgApplication *self);
WgHost *wg_application_get_host (WgApplication *self);

/* The same of the default application, for widgets that a template makes without arguments. */
GSettings *wg_application_get_default_settings (void);
WgSpeaker *wg_application_get_default_speaker (void);
WgOpenGame *wg_application_get_default_open_game (void);
WgHost *wg_application_get_default_host (void);
