fuzz_dependencies = [
  server_dep,
  game_internals_dep,
  soup_dep,
  json_dep,
  test_support_dep,
  declare_dependency(include_directories: '../match'),
]

# Whole, because only libFuzzer refers to the entry points.
fuzz_lib = static_library(
  'fuzz',
  'wg-fuzz-game.c',
  'wg-fuzz-mutator.c',
  'wg-fuzz-position.c',
  'wg-fuzz.c',
  c_args: api_pins,
  dependencies: fuzz_dependencies,
  build_by_default: false,
)

fuzzers = []
foreach name : ['cgp', 'clash', 'gcg', 'messages', 'move-box', 'save', 'stores', 'word-cache', 'word-list']
  # Every build knows them, so that clang-tidy does; only one with -Dfuzzing=true can link them.
  fuzzers += executable(
    'fuzz-' + name,
    'fuzz-' + name + '.c',
    name == 'messages' ? 'wg-fuzz-connection.c' : [],
    c_args: api_pins,
    link_args: '-fsanitize=fuzzer',
    link_whole: fuzz_lib,
    dependencies: fuzz_dependencies,
    build_by_default: false,
  )
endforeach
alias_target('fuzzers', fuzzers, word_graphs, leave_files, definitions)
