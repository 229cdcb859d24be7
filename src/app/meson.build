subdir('play')

app_resources = gnome.compile_resources(
  'wg-app-resources',
  meson.project_source_root() / 'ui' / 'app.gresource.xml',
  source_dir: meson.project_source_root() / 'ui',
  c_name: 'wg_app',
)

app_sources = files(
  'wg-actions.c',
  'wg-application.c',
  'wg-launch.c',
  'wg-main-menu.c',
  'wg-open-game.c',
  'wg-page-stack.c',
  'wg-start-page.c',
  'wg-window.c',
)

app_dependencies = [compat_dep, match_dep, sound_dep, widgets_dep]
app_includes = include_directories('.', 'play')

app_lib = static_library(
  'app',
  app_sources,
  app_resources,
  play_sources,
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
