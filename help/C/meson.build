# For running from the build folder.
foreach page : pages
  import('fs').copyfile(page)
endforeach
subdir('figures')
