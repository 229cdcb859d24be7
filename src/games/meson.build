# The command line and the games' own tests see each game's headers; a match sees only the list.
game_headers = include_directories('.', 'clash', 'crossword', 'crossword/engine')

subdir('crossword/engine')

games_lib = static_library(
  'games',
  'clash/wg-clash-answers.c',
  'clash/wg-clash-bots.c',
  'clash/wg-clash-dealer.c',
  'clash/wg-clash-draft.c',
  'clash/wg-clash-endings.c',
  'clash/wg-clash-evaluator.c',
  'clash/wg-clash-finder.c',
  'clash/wg-clash-grid.c',
  'clash/wg-clash-lookahead.c',
  'clash/wg-clash-memo.c',
  'clash/wg-clash-moves.c',
  'clash/wg-clash-position.c',
  'clash/wg-clash-ranker.c',
  'clash/wg-clash-rules.c',
  'clash/wg-clash-scene.c',
  'clash/wg-clash-search.c',
  'clash/wg-clash-selfplay.c',
  'clash/wg-clash-speller.c',
  'clash/wg-clash-stock.c',
  'clash/wg-clash-story.c',
  'clash/wg-clash-table.c',
  'clash/wg-clash-weights.c',
  'clash/wg-clash.c',
  'crossword/wg-crossword-answers.c',
  'crossword/wg-crossword-advice.c',
  'crossword/wg-crossword-bag.c',
  'crossword/wg-crossword-board.c',
  'crossword/wg-crossword-bots.c',
  'crossword/wg-crossword-coach.c',
  'crossword/wg-crossword-draft.c',
  'crossword/wg-crossword-hand.c',
  'crossword/wg-crossword-history.c',
  'crossword/wg-crossword-lesson.c',
  'crossword/wg-crossword-move.c',
  'crossword/wg-crossword-notation.c',
  'crossword/wg-crossword-outlook.c',
  'crossword/wg-crossword-position.c',
  'crossword/wg-crossword-replay.c',
  'crossword/wg-crossword-rules.c',
  'crossword/wg-crossword-scene.c',
  'crossword/wg-crossword-selfplay.c',
  'crossword/wg-crossword-story.c',
  'crossword/wg-crossword-study.c',
  'crossword/wg-crossword-table.c',
  'crossword/wg-crossword-tiles.c',
  'crossword/wg-crossword-unseen.c',
  'crossword/wg-crossword.c',
  'crossword/wg-gcg-event.c',
  'crossword/wg-gcg-lines.c',
  'crossword/wg-gcg-reader.c',
  'crossword/wg-gcg-writer.c',
  'wg-budget.c',
  'wg-crew.c',
  'wg-games.c',
  'wg-selfplay.c',
  c_args: api_pins,
  include_directories: game_headers,
  link_whole: engine_lib,
  dependencies: core_dep,
)

games_dep = declare_dependency(link_with: games_lib, include_directories: '.', dependencies: core_dep)
game_internals_dep = declare_dependency(include_directories: game_headers, dependencies: games_dep)

# Makes clash/wg-clash-weights.c again; see docs/bots.md.
executable('wg-tune-clash', 'clash/wg-tune-clash.c', c_args: api_pins, dependencies: [game_internals_dep, math_dep])
# Makes the files of data/leaves again; see docs/crossword-engine.md.
executable('wg-train-leaves', 'crossword/wg-train-leaves.c', c_args: api_pins, dependencies: game_internals_dep)
