config = configuration_data()
config.set_quoted('WG_APP_ID', app_id)
config.set_quoted('WG_VERSION', meson.project_version())
config.set_quoted('WG_DATADIR', prefix / datadir)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'wg-config.h', configuration: config)

core_lib = static_library(
  'core',
  'wg-alphabet.c',
  'wg-cue.c',
  'wg-day.c',
  'wg-devanagari.c',
  'wg-definition.c',
  'wg-error.c',
  'wg-event.c',
  'wg-glossary.c',
  'wg-house-words.c',
  'wg-language.c',
  'wg-luck.c',
  'wg-paths.c',
  'wg-phrases.c',
  'wg-program.c',
  'wg-question.c',
  'wg-scene.c',
  'wg-setup.c',
  'wg-square.c',
  'wg-text.c',
  'wg-voice.c',
  'wg-word-cache.c',
  'wg-word-file.c',
  'wg-word-graph-builder.c',
  'wg-word-graph.c',
  'wg-word-import.c',
  'wg-word-list.c',
  'wg-word-report.c',
  c_args: api_pins,
  dependencies: gio_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: '.',
  dependencies: [gio_dep, math_dep],
)
