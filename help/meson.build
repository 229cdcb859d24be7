pages = [
  'afar.page',
  'blitz.page',
  'cannot-connect.page',
  'clash-moves.page',
  'clash-rules.page',
  'computer.page',
  'crossword-moves.page',
  'crossword-rules.page',
  'daily.page',
  'face-to-face.page',
  'hindi.page',
  'hints.page',
  'index.page',
  'keys.page',
  'lost-seat.page',
  'new-game.page',
  'phones.page',
  'racks.page',
  'records.page',
  'review.page',
  'saved-games.page',
  'screen-reader.page',
  'sound.page',
  'statistics.page',
  'style.page',
  'take-back.page',
  'tournament.page',
  'tv.page',
  'unseen.page',
  'word-lists.page',
]

figures = [
  'figures/clash-rules.png',
  'figures/crossword-rules.png',
  'figures/phones.png',
  'figures/tv.png',
]

gnome.yelp(meson.project_name(), sources: pages, media: figures)
subdir('C')
