/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-statistics.h"

/* Every result as a row of CSV, in UTF-8 with a byte order mark. Any thread may call it. */
GBytes *wg_spreadsheet_format (const WgStatistics *statistics, char separator);
/* The one that spreadsheets expect in the user's locale. */
char wg_spreadsheet_get_separator (void);
