foreach language : word_languages
  if fs.exists(language + '.txt')
    configure_file(input: language + '.txt', output: '@PLAINNAME@', copy: true, install_dir: pkgdatadir / 'leaves')
  endif
endforeach
