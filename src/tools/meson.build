compile_words = executable('wg-compile-words', 'wg-compile-words.c', c_args: api_pins, dependencies: core_dep)
