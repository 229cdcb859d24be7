statistics_sources = files(
  'wg-figure-card.c',
  'wg-figures-view.c',
  'wg-score-chart.c',
  'wg-statistics-page.c',
  'wg-word-tiles.c',
)
