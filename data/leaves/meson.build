foreach language : ['en', 'sv']
  configure_file(input: language + '.txt', output: '@PLAINNAME@', copy: true, install_dir: pkgdatadir / 'leaves')
endforeach
