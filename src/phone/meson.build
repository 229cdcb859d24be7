# The page that phones load, compiled into the program for the server to serve.
phone_resources = gnome.compile_resources(
  'wg-phone-resources',
  'phone.gresource.xml',
  c_name: 'wg_phone',
  source_dir: ['.', meson.project_source_root() / 'data' / 'icons'],
)
