tv_sources = files(
  'wg-racks-page.c',
  'wg-tv-console.c',
  'wg-tv-layout.c',
  'wg-tv-mode.c',
  'wg-tv-monitors.c',
  'wg-tv-sole.c',
  'wg-tv-stage.c',
  'wg-tv-style.c',
  'wg-tv-table.c',
  'wg-tv-welcome.c',
  'wg-tv-window.c',
)

tv_sources += gnome.compile_resources(
  'wg-tv-resources',
  meson.project_source_root() / 'ui' / 'tv' / 'tv.gresource.xml',
  source_dir: meson.project_source_root() / 'ui' / 'tv',
  c_name: 'wg_tv',
)
