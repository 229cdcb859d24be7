cli_program = executable(
  'wordgrid-cli',
  'main.c',
  'wg-cli.c',
  'wg-command-clash.c',
  'wg-command-crossword.c',
  'wg-command-play.c',
  'wg-command-show.c',
  'wg-command-words.c',
  'wg-scene-text.c',
  c_args: api_pins,
  dependencies: [game_internals_dep, match_dep],
  install: true,
)
