word_graphs = []
foreach language, blocked : {'en': ['blocked'], 'sv': ['blocked', 'flagged']}
  lists = []
  foreach name : ['core', 'easy', 'normal', 'hard'] + blocked
    lists += language / name + '.txt'
  endforeach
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
