# The command line and the games' own tests see each game's headers; a match sees only the list.
game_headers = include_directories('clash', 'crossword')

games_lib = static_library(
  'games',
  'clash/wg-clash-bots.c',
  'clash/wg-clash-budget.c',
  'clash/wg-clash-dealer.c',
  'clash/wg-clash-finder.c',
  'clash/wg-clash-grid.c',
  'clash/wg-clash-lookahead.c',
  'clash/wg-clash-moves.c',
  'clash/wg-clash-position.c',
  'clash/wg-clash-selfplay.c',
  c_args: api_pins,
  include_directories: game_headers,
  dependencies: core_dep,
)

games_dep = declare_dependency(link_with: games_lib, include_directories: '.', dependencies: core_dep)
game_internals_dep = declare_dependency(include_directories: game_headers, dependencies: games_dep)
