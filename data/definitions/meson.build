recipes = files(
  '../../build-aux/definitions/cli.py',
  '../../build-aux/definitions/files.py',
  '../../build-aux/definitions/senses.py',
)
languages = {
  'en': {'sources': ['wordnet', 'own'], 'modules': ['english', 'wordnet']},
  'sv': {'sources': ['wiktionary', 'thesaurus', 'own'], 'modules': ['swedish', 'wiktionary']},
}

definitions = []
foreach language, made : languages
  outputs = [language + '.index']
  foreach source : made['sources']
    outputs += '@0@-@1@.glosses'.format(language, source)
  endforeach
  inputs = [recipes, language + '.tsv', '../words' / language / 'blocked.txt']
  foreach module : made['modules']
    inputs += '../../build-aux/definitions' / module + '.py'
  endforeach
  definitions += custom_target(
    output: outputs,
    depfile: language + '.d',
    depend_files: inputs,
    command: [
      files('../../build-aux/make-definitions'),
      ['build', language, '@OUTDIR@'],
      ['--share', get_option('dictionaries')],
      ['--depfile', '@DEPFILE@'],
    ],
    env: {'PYTHONDONTWRITEBYTECODE': '1'},
    build_by_default: true,
    install: true,
    install_dir: pkgdatadir / 'definitions',
  )
endforeach
