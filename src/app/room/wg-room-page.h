/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* The host's controls: who is in the room, lost seats, the lock and the address. */
#define WG_TYPE_ROOM_PAGE (wg_room_page_get_type ())
G_DECLARE_FINAL_TYPE (WgRoomPage, wg_room_page, WG, ROOM_PAGE, WgPage)
