leave_files = []
foreach language : word_languages
  if fs.exists(language + '.txt')
    leave_files += fs.copyfile(language + '.txt', install: true, install_dir: pkgdatadir / 'leaves')
  endif
endforeach
