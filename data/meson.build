subdir('definitions')
subdir('leaves')
subdir('words')

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: identity,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)
# For running from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'app.desktop.in.in', output: 'app.desktop.in', configuration: identity),
  output: app_id + '.desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: configure_file(input: 'app.mime.xml.in', output: 'app.mime.xml', configuration: identity),
  output: app_id + '.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in.in',
    output: 'app.metainfo.xml.in',
    configuration: identity,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

foreach folder, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  install_data(
    'icons' / 'app' + suffix,
    rename: app_id + suffix,
    install_dir: datadir / 'icons' / 'hicolor' / folder / 'apps',
  )
endforeach

foreach program : ['wordgrid', 'wordgrid-cli']
  install_man(
    configure_file(
      input: 'man' / program + '.6.in',
      output: program + '.6',
      configuration: {'VERSION': meson.project_version(), 'LANGUAGES': '|'.join(word_languages)},
    ),
  )
  install_data(
    'completion/wordgrid.bash',
    rename: program,
    install_dir: datadir / 'bash-completion' / 'completions',
  )
  install_data(
    'completion/wordgrid.fish',
    rename: program + '.fish',
    install_dir: datadir / 'fish' / 'vendor_completions.d',
  )
endforeach
install_data('completion/wordgrid.zsh', rename: '_wordgrid', install_dir: datadir / 'zsh' / 'site-functions')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
