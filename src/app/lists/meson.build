lists_sources = files(
  'wg-house-group.c',
  'wg-house-page.c',
  'wg-house-row.c',
  'wg-import-row.c',
  'wg-list-actions.c',
  'wg-list-choice.c',
  'wg-list-page.c',
  'wg-list-phrases.c',
  'wg-lists-page.c',
)
