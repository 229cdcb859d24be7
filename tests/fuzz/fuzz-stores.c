/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every stored file but a game. The input is put where the store that it names would be. */

#include "wg-bracket.h"
#include "wg-daily.h"
#include "wg-figures.h"
#include "wg-fuzz.h"
#include "wg-house-file.h"
#include "wg-own-lists.h"
#include "wg-spreadsheet.h"
#include "wg-store.h"
#include "wg-test-table.h"

static void
read_bracket (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WgBracket) bracket = wg_bracket_read (path, &error);
  g_autoptr (GBytes) xml = NULL;

  if (bracket == NULL)
    {
      wg_fuzz_check_error (error);
      return;
    }
  for (int pairing = 0; pairing < bracket->n_pairings; pairing++)
    if (wg_bracket_is_ready (bracket, pairing))
      wg_setup_unref (wg_bracket_new_setup (bracket, pairing));

  xml = wg_bracket_to_xml (bracket);
  g_assert_true (wg_disk_write_now (path, xml, NULL));
  wg_bracket_free (wg_bracket_read (path, &error));
  g_assert_no_error (error);
}

static void
read_statistics (const char *path)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (WgStatistics) statistics = NULL;
  g_autoptr (GBytes) sheet = NULL;
  WgFigures figures;

  wg_statistics_load (NULL, keep_result, &result);
  wait_until (result != NULL);
  statistics = wg_statistics_load_finish (result, NULL);
  wg_fuzz_check_text (statistics->problem);
  for (guint i = 0; i < statistics->careers->len; i++)
    for (int game = 0; wg_deal_get_game (game) != NULL; game++)
      wg_figures_work_out (&figures, statistics->careers->pdata[i], wg_deal_get_game (game));
  sheet = wg_spreadsheet_format (statistics, ',');
  g_assert_true (
      g_utf8_validate_len (g_bytes_get_data (sheet, NULL), g_bytes_get_size (sheet), NULL));
}

static void
read_daily (const char *path)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (WgDailyState) state = NULL;

  wg_daily_load (wg_day_parse ("2026-12-24"), "sv", NULL, keep_result, &result);
  wait_until (result != NULL);
  state = wg_daily_load_finish (result, NULL);
  wg_fuzz_check_text (state->problem);
  if (state->is_over)
    g_free (wg_daily_phrase_result (state));
}

static void
read_house_words (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WgHouseWords) house = wg_house_file_read (wg_language_find ("sv", NULL), &error);

  if (house == NULL)
    wg_fuzz_check_error (error);
}

static void
read_label (const char *path)
{
  g_autoptr (GPtrArray) lists = wg_own_lists_read ();

  for (guint i = 0; i < lists->len; i++)
    wg_fuzz_check_text (((WgOwnList *) lists->pdata[i])->name);
}

static void
read_server (const char *path)
{
  g_autofree char *folder = wg_library_build_path ("room");
  g_autoptr (WgStore) store = wg_store_read (folder, FALSE);
  g_auto (GStrv) problems = g_strv_builder_end (store->problems);

  for (char **problem = problems; *problem != NULL; problem++)
    wg_fuzz_check_text (*problem);
  for (guint i = 0; i < store->rooms->len; i++)
    {
      const WgRoster *roster = g_array_index (store->rooms, WgStoredRoom, i).roster;
      g_autoptr (GBytes) xml = wg_roster_to_xml (roster, folder);
      g_autoptr (GError) error = NULL;
      g_autoptr (WgRoster) again = NULL;

      g_assert_true (wg_disk_write_now (path, xml, NULL));
      again = wg_roster_read (path, folder, &error);
      g_assert_no_error (error);
      g_assert_cmpuint (again->members->len, ==, roster->members->len);
    }
}

void
wg_fuzz (const char *text, gsize size)
{
  static const struct
  {
    const char *root;
    const char *name;
    void (*read) (const char *path);
  } stores[] = {
    { "<tournament", "tournament/bracket.xml", read_bracket },
    { "<statistics", "statistics/1.xml", read_statistics },
    { "<daily", "daily/1.xml", read_daily },
    { "<house-words", "house-words/sv.xml", read_house_words },
    { "<word-list", "lists/list.xml", read_label },
    { "<room", "room/rooms/KXM47.xml", read_server },
    { "<server", "room/server.xml", read_server },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (stores); i++)
    if (strstr (text, stores[i].root) != NULL)
      {
        g_autofree char *path = wg_fuzz_write (stores[i].name, text, size);

        stores[i].read (path);
        g_unlink (path);
      }
}
