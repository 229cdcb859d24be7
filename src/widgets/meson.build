widgets_resources = gnome.compile_resources(
  'wg-widgets-resources',
  meson.project_source_root() / 'ui' / 'widgets' / 'widgets.gresource.xml',
  source_dir: meson.project_source_root() / 'ui' / 'widgets',
  c_name: 'wg_widgets',
  extra_args: '--manual-register',
)

widgets_lib = static_library(
  'widgets',
  'wg-board-geometry.c',
  'wg-board-input.c',
  'wg-board-painter.c',
  'wg-board-view.c',
  'wg-carrier.c',
  'wg-graph.c',
  'wg-motion.c',
  'wg-paint.c',
  'wg-palette.c',
  'wg-rack-view.c',
  'wg-tile-painter.c',
  'wg-tile-view.c',
  'wg-typing.c',
  widgets_resources,
  c_args: api_pins,
  dependencies: [compat_dep, core_dep],
)

widgets_dep = declare_dependency(
  link_with: widgets_lib,
  include_directories: '.',
  dependencies: [compat_dep, core_dep],
)
