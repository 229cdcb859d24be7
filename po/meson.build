# build-aux/update-po and the tests read the same options.
i18n.gettext(meson.project_name(), args: import('fs').read('xgettext-options').split())
