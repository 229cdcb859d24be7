pages = [
  'blitz.page',
  'clash-moves.page',
  'clash-rules.page',
  'computer.page',
  'crossword-moves.page',
  'crossword-rules.page',
  'face-to-face.page',
  'hints.page',
  'index.page',
  'keys.page',
  'new-game.page',
  'racks.page',
  'saved-games.page',
  'sound.page',
  'style.page',
  'take-back.page',
  'tournament.page',
  'tv.page',
  'word-lists.page',
]

gnome.yelp(meson.project_name(), sources: pages)
subdir('C')
