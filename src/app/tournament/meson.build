tournament_sources = files(
  'wg-bracket-phrases.c',
  'wg-bracket-view.c',
  'wg-confetti.c',
  'wg-entry-form.c',
  'wg-pairing-card.c',
  'wg-tournament-card.c',
  'wg-tournament-page.c',
  'wg-trophy.c',
)
