word_graphs = []
foreach language : word_languages
  lists = []
  foreach name : ['core', 'easy', 'normal', 'hard', 'blocked']
    lists += language / name + '.txt'
  endforeach
  if fs.exists(language / 'flagged.txt')
    lists += language / 'flagged.txt'
  endif
  word_graphs += custom_target(
    input: lists,
    output: language + '.graph',
    command: [compile_words, language, '@OUTPUT@', '@INPUT@'],
    build_by_default: true,
    install: true,
    install_dir: pkgdatadir / 'words',
  )
endforeach

install_subdir('licenses', install_dir: pkgdatadir / 'words')
