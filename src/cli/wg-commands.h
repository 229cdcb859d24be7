/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-cli.h"

WgExit wg_command_words_list (const WgCli *cli, GError **error);
WgExit wg_command_words_check (const WgCli *cli, GError **error);
WgExit wg_command_words_define (const WgCli *cli, GError **error);
WgExit wg_command_clash_deal (const WgCli *cli, GError **error);
WgExit wg_command_clash_judge (const WgCli *cli, GError **error);
WgExit wg_command_clash_move (const WgCli *cli, GError **error);
WgExit wg_command_crossword_judge (const WgCli *cli, GError **error);
WgExit wg_command_crossword_move (const WgCli *cli, GError **error);
WgExit wg_command_crossword_moves (const WgCli *cli, GError **error);
WgExit wg_command_crossword_solve (const WgCli *cli, GError **error);
WgExit wg_command_export (const WgCli *cli, GError **error);
WgExit wg_command_play (const WgCli *cli, GError **error);
WgExit wg_command_selfplay (const WgCli *cli, GError **error);
WgExit wg_command_serve (const WgCli *cli, GError **error);
WgExit wg_command_show (const WgCli *cli, GError **error);
