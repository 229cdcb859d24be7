test_env = environment()
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_SLICE', 'always-malloc')
test_env.set('G_DEBUG', 'gc-friendly')
test_env.set('XDG_CACHE_HOME', meson.current_build_dir() / 'cache')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')

test_support_dep = declare_dependency(
  include_directories: 'core',
  compile_args: get_option('b_sanitize') != 'none' ? '-DWG_SANITIZED' : [],
)

# Each folder's tests link only that folder and those below it. tests/core/test-text.c is 'text'.
unit_tests = {
  'core': {
    'names': ['alphabet', 'square', 'text', 'word-file', 'word-graph', 'word-import', 'word-list'],
    'dependencies': core_dep,
  },
  'games': {
    'names': [
      'clash-bots',
      'clash-dealer',
      'clash-rules',
      'clash-search',
      'crossword-bots',
      'crossword-rules',
      'crossword-search',
      'gcg',
    ],
    'dependencies': [game_internals_dep, test_support_dep],
  },
  'match': {
    'names': [
      'appeal',
      'clash-random',
      'clash-screen',
      'crossword-computer',
      'crossword-random',
      'crossword-records',
      'crossword-screen',
      'definitions',
      'daily',
      'library',
      'match',
      'own-lists',
      'questions',
      'review',
      'seating',
      'statistics',
      'tournament',
      'worker',
    ],
    'dependencies': [match_dep, game_internals_dep, test_support_dep],
  },
  'server': {
    'names': ['address', 'catalogue', 'json', 'server'],
    'dependencies': [server_dep, soup_dep, json_dep, test_support_dep, declare_dependency(include_directories: 'match')],
  },
  'widgets': {
    'names': ['board-geometry', 'palette'],
    'dependencies': widgets_dep,
  },
  'sound': {
    'names': ['mixer', 'speaker', 'synth'],
    'dependencies': [sound_dep, gst_app_dep, math_dep],
  },
}

foreach folder, suite : unit_tests
  foreach name : suite['names']
    program = executable(
      'test-@0@-@1@'.format(folder, name),
      folder / 'test-' + name + '.c',
      c_args: api_pins,
      dependencies: suite['dependencies'],
    )
    test(name, program, suite: folder, env: test_env, depends: [word_graphs, leave_files, definitions], protocol: 'tap', timeout: 600)
  endforeach
endforeach

subdir('fuzz')

executable('sound-player', 'sound/sound-player.c', c_args: api_pins, dependencies: sound_dep)

# It needs a display, so tests/window runs it. GtkBuilder finds the types among its symbols.
executable(
  'test-templates',
  'window/test-templates.c',
  c_args: api_pins,
  dependencies: app_dep,
  export_dynamic: true,
)

subdir('stress')

# So do these.
foreach name : ['sight', 'typing']
  executable('test-' + name, 'window/test-' + name + '.c', c_args: api_pins, dependencies: [widgets_dep, math_dep])
endforeach
executable('test-guards', 'window/test-guards.c', c_args: api_pins, dependencies: app_dep)
