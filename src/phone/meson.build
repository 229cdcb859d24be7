# The page that phones load, compiled into the program for the server to serve.
shrunk_folder = meson.current_build_dir() / 'shrunk'
shrunk_page = custom_target(
  input: 'phone.gresource.xml',
  output: 'shrunk.stamp',
  depfile: 'shrunk.d',
  command: [files('../../build-aux/shrink-page'), '@INPUT@', shrunk_folder, '@OUTPUT@', '@DEPFILE@'],
)

# gnome.compile_resources() cannot wait for a folder of generated files.
phone_resources = []
foreach suffix, kind : {'c': 'source', 'h': 'header'}
  phone_resources += custom_target(
    input: 'phone.gresource.xml',
    output: 'wg-phone-resources.' + suffix,
    depends: shrunk_page,
    depend_files: ['index.html', '../../data/icons/app.svg'],
    command: [
      find_program('glib-compile-resources'),
      '--generate-' + kind,
      '--internal',
      '--c-name=wg_phone',
      '--sourcedir=' + shrunk_folder,
      '--sourcedir=' + meson.current_source_dir(),
      '--sourcedir=' + meson.project_source_root() / 'data' / 'icons',
      '--target=@OUTPUT@',
      '@INPUT@',
    ],
  )
endforeach
