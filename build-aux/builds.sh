# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The builds that build-aux/check and build-aux/stress share. Source it in the project's folder.

readonly builds=$PWD/_build-check

# build NAME TARGET MESON-OPTION...
build() {
  [ -e "$builds/$1/build.ninja" ] ||
    meson setup -Dwerror=true -Ddebug=false "${@:3}" "$builds/$1" || return
  # A build has hundreds of steps; what is left is what went wrong.
  NINJA_STATUS='[step] ' ninja -C "$builds/$1" -k 0 "$2" | sed '/^\[step\] /d'
}

# build_sanitized TARGET: with Clang, which has libFuzzer.
build_sanitized() {
  local -x CC=clang

  ! command -v ccache >/dev/null || CC="ccache clang"
  build sanitized "$1" -Db_sanitize=address,undefined -Db_lundef=false -Doptimization=1 -Dfuzzing=true \
    -Dc_args="-g1 -fno-sanitize-recover=all"
}
