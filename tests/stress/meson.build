# The long trials preload these into the real programs.
shared_module('mishap', 'mishap.c', dependencies: meson.get_compiler('c').find_library('dl', required: false))
shared_module('census', 'census.c', dependencies: gio_dep)
