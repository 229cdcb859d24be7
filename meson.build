project(
  'wordgrid',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# Stand-ins until the project has a public home. Saved games do not depend on them.
app_id = 'io.github.wordgrid.WordGrid'
homepage = 'https://github.com/wordgrid/WordGrid'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

prefix = get_option('prefix')
datadir = get_option('datadir')
pkgdatadir = datadir / meson.project_name()

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="WordGrid"',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

if get_option('fuzzing')
  add_project_arguments(
    '-fsanitize=fuzzer-no-link',
    '-fsanitize-coverage-ignorelist=' + meson.project_source_root() / 'tests/fuzz/not-covered.txt',
    language: 'c',
  )
endif

# Clang 14 calls a g_autoptr() lock unused. GCC reports the variables that really are.
if cc.get_id() == 'clang'
  add_project_arguments('-Wno-unused-variable', language: 'c')
endif

# Calling anything newer than Debian 12's libraries is a diagnostic everywhere but in src/compat.
api_pins = [
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DSOUP_VERSION_MIN_REQUIRED=SOUP_VERSION_3_2',
  '-DSOUP_VERSION_MAX_ALLOWED=SOUP_VERSION_3_2',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
]

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
soup_dep = dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
qrencode_dep = dependency('libqrencode', version: '>= 4.0', include_type: 'system', required: false)
# A prefix with the rest of the stack may lack it, and hide the system's .pc file.
if not qrencode_dep.found()
  qrencode_dep = cc.find_library('qrencode', has_headers: 'qrencode.h')
endif
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adw_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

# A word language is built, and a licence shown, because the credits name it.
fs = import('fs')
word_languages = []
word_licenses = []
foreach line : fs.read('data/words/sources.ini').split('\n')
  value = line.split('=')[-1]
  if line.startswith('Language=') and value not in word_languages
    word_languages += value
  elif line.startswith('Text=') and value not in word_licenses
    word_licenses += value
  endif
endforeach

# What the files in data/ are filled in with.
identity = {
  'APP_ID': app_id,
  'APP_PATH': app_id.replace('.', '/'),
  'HOMEPAGE': homepage,
  # In full, since a prefix need not be on the desktop's PATH.
  'PROGRAM': '"@0@"'.format(prefix / get_option('bindir') / 'wordgrid'),
}

subdir('src')
subdir('data')
subdir('help')
subdir('po')
alias_target('programs', app_program, cli_program, compiled_schema, word_graphs, leave_files, definitions)
if get_option('tests')
  subdir('benchmarks')
  subdir('tests')
endif
