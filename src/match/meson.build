match_lib = static_library(
  'match',
  'wg-bot-runner.c',
  'wg-bracket.c',
  'wg-deal.c',
  'wg-disk.c',
  'wg-document.c',
  'wg-dress.c',
  'wg-flags.c',
  'wg-fuse.c',
  'wg-inquiry.c',
  'wg-library.c',
  'wg-match.c',
  'wg-playout.c',
  'wg-purse.c',
  'wg-record.c',
  'wg-review-summary.c',
  'wg-review.c',
  'wg-screen.c',
  'wg-seating.c',
  'wg-tournament.c',
  'wg-transcript.c',
  c_args: api_pins,
  dependencies: [games_dep, xml_dep],
)

# Of the games it passes on nothing but what core declares.
match_dep = declare_dependency(link_with: match_lib, include_directories: '.', dependencies: core_dep)
