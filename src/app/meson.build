subdir('daily')
subdir('lists')
subdir('play')
subdir('room')
subdir('review')
subdir('statistics')
subdir('tournament')
subdir('tv')

app_resources = gnome.compile_resources(
  'wg-app-resources',
  meson.project_source_root() / 'ui' / 'app.gresource.xml',
  source_dir: meson.project_source_root() / 'ui',
  c_name: 'wg_app',
)

license_files = ''
foreach name : word_licenses
  license_files += '<file compressed="true">words/licenses/@0@</file>'.format(name)
endforeach

data_resources = gnome.compile_resources(
  'wg-data-resources',
  configure_file(
    input: meson.project_source_root() / 'data' / 'data.gresource.xml.in',
    output: 'data.gresource.xml',
    configuration: identity + {'LICENSE_FILES': license_files},
  ),
  source_dir: meson.project_source_root() / 'data',
  c_name: 'wg_data',
)

app_sources = files(
  'wg-actions.c',
  'wg-application.c',
  'wg-checker-page.c',
  'wg-columns-layout.c',
  'wg-continue-row.c',
  'wg-credits-page.c',
  'wg-export.c',
  'wg-focus-guard.c',
  'wg-game-art.c',
  'wg-game-card.c',
  'wg-help.c',
  'wg-last-setup.c',
  'wg-launch.c',
  'wg-license-page.c',
  'wg-lobby-page.c',
  'wg-main-menu.c',
  'wg-menu-guard.c',
  'wg-open-game.c',
  'wg-option-row.c',
  'wg-page-stack.c',
  'wg-page.c',
  'wg-position-row.c',
  'wg-preferences-page.c',
  'wg-record-actions.c',
  'wg-rows.c',
  'wg-seat-card.c',
  'wg-seat-list.c',
  'wg-shortcut-row.c',
  'wg-shortcuts-page.c',
  'wg-start-page.c',
  'wg-thumbnail.c',
  'wg-window.c',
)

app_dependencies = [compat_dep, match_dep, server_dep, sound_dep, widgets_dep, math_dep]
app_includes = include_directories('.', 'daily', 'lists', 'play', 'review', 'room', 'statistics', 'tournament', 'tv')

app_lib = static_library(
  'app',
  app_sources,
  app_resources,
  data_resources,
  daily_sources,
  lists_sources,
  play_sources,
  review_sources,
  room_sources,
  statistics_sources,
  tournament_sources,
  tv_sources,
  c_args: api_pins,
  include_directories: app_includes,
  dependencies: app_dependencies,
)

# Whole, because nothing refers to the resources by name.
app_dep = declare_dependency(
  link_whole: app_lib,
  include_directories: app_includes,
  dependencies: app_dependencies,
)

app_program = executable('wordgrid', 'main.c', c_args: api_pins, dependencies: app_dep, install: true)
