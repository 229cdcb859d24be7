/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* "How to Play", in a few numbered lines. */
#define WG_TYPE_RULE_CARD (wg_rule_card_get_type ())
G_DECLARE_FINAL_TYPE (WgRuleCard, wg_rule_card, WG, RULE_CARD, GtkBox)

/* @rules has one on each line. */
void wg_rule_card_set_rules (WgRuleCard *self, const char *rules);
