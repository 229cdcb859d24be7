/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-review.h"

#include <adwaita.h>

/* Goes through a game turn by turn. It has the review worked out, until it is left. */
#define WG_TYPE_REVIEW_PAGE (wg_review_page_get_type ())
G_DECLARE_FINAL_TYPE (WgReviewPage, wg_review_page, WG, REVIEW_PAGE, AdwBin)

/* With @is_of_open_game, its menu offers to export that game. */
GtkWidget *wg_review_page_new (WgReview *review, gboolean is_of_open_game);
