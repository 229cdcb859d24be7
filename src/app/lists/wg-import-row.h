/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-language.h"

#include <adwaita.h>

/* Imports one file at a time in a thread, and shows itself, with the progress and Cancel, while it
 * does. Leaving the window cancels. Signal: "imported" (const WgOwnList *, const WgWordReport *).
 */
#define WG_TYPE_IMPORT_ROW (wg_import_row_get_type ())
G_DECLARE_FINAL_TYPE (WgImportRow, wg_import_row, WG, IMPORT_ROW, AdwPreferencesRow)

void wg_import_row_start (WgImportRow *self, const WgLanguage *language, GFile *file);
