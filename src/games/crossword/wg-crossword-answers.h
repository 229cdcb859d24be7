/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

void wg_crossword_answer (const WgDraft *draft, const WgQuestion *question, GString *answer);
