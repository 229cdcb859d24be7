/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-room.h"

#include <adwaita.h>

/* The rows of the room page. They activate "room.remove" and "room.reseat". */

/* The seat, a device's id and a bot's level; both are empty for this computer. */
#define WG_RESEAT_TYPE "(iss)"

GtkWidget *wg_device_row_new (const WgDevice *device);
/* @room may be NULL. */
GtkWidget *wg_lost_seat_row_new (const WgSetup *setup, int seat, WgRoom *room);
