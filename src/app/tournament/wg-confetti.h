/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Lies over a page, unseen and letting clicks through. */
#define WG_TYPE_CONFETTI (wg_confetti_get_type ())
G_DECLARE_FINAL_TYPE (WgConfetti, wg_confetti, WG, CONFETTI, GtkWidget)

/* One short shower, unless the desktop asks for reduced motion. */
void wg_confetti_throw (WgConfetti *self);
