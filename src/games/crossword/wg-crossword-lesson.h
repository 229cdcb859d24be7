/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-reviewer.h"

void wg_crossword_fill_lesson (const WgStudy *study, const WgBookmark *at, WgLesson *lesson);
void wg_crossword_answer_in_lesson (const WgStudy *study,
                                    const WgBookmark *at,
                                    const WgQuestion *question,
                                    GString *answer);
