# Each folder is a static library that exports only its own headers, so an include that
# reaches up or across the layers does not compile.
subdir('core')
subdir('sound')
subdir('tools')
subdir('games')
subdir('match')
subdir('phone')
subdir('server')
subdir('cli')
subdir('compat')
subdir('widgets')
subdir('app')
