subdir('words')
