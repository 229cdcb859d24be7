review_sources = files(
  'wg-lesson-view.c',
  'wg-move-row.c',
  'wg-review-opener.c',
  'wg-review-page.c',
)

review_sources += gnome.compile_resources(
  'wg-review-resources',
  meson.project_source_root() / 'ui' / 'review' / 'review.gresource.xml',
  source_dir: meson.project_source_root() / 'ui' / 'review',
  c_name: 'wg_review',
)
