executable('bench-clash-bots', 'bench-clash-bots.c', c_args: api_pins, dependencies: [game_internals_dep, math_dep])
executable('bench-clash-deals', 'bench-clash-deals.c', c_args: api_pins, dependencies: [game_internals_dep, math_dep])
executable('bench-crossword-bots', 'bench-crossword-bots.c', c_args: api_pins, dependencies: game_internals_dep)
executable('bench-crossword-speed', 'bench-crossword-speed.c', c_args: api_pins, dependencies: game_internals_dep)
executable('bench-word-import', 'bench-word-import.c', c_args: api_pins, dependencies: match_dep)

executable('bench-frames', 'bench-frames.c', c_args: api_pins, dependencies: app_dep)
executable('empty-window', 'empty-window.c', c_args: api_pins, dependencies: adw_dep)
