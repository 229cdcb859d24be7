# The one folder that is built without api_pins.
compat_lib = static_library('compat', 'wg-compat.c', 'wg-compat-files.c', dependencies: [gtk_dep, adw_dep])

compat_dep = declare_dependency(
  link_with: compat_lib,
  include_directories: '.',
  dependencies: [gtk_dep, adw_dep],
)
