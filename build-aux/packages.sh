# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The packages that build-aux/run and build-aux/check need, and how to get them.
#
# Each line of a list is a Debian package, then a command that succeeds on any distribution
# where its like is installed.

build_packages() {
  cat <<'LIST'
gcc                               command -v cc
libc6-dev                         test -e /usr/include/stdio.h
meson                             command -v meson
ninja-build                       command -v ninja
pkg-config                        command -v pkg-config
gettext                           command -v msgfmt
itstool                           command -v itstool
yelp-tools                        command -v yelp-check
libxml2-utils                     command -v xmllint
desktop-file-utils                command -v desktop-file-validate
shared-mime-info                  command -v update-mime-database
gtk-update-icon-cache             command -v gtk-update-icon-cache
libgtk-4-dev                      pkg-config --atleast-version=4.8 gtk4
libadwaita-1-dev                  pkg-config --atleast-version=1.2 libadwaita-1
libxml2-dev                       pkg-config --exists libxml-2.0
libsoup-3.0-dev                   pkg-config --atleast-version=3.2 libsoup-3.0
libjson-glib-dev                  pkg-config --exists json-glib-1.0
libqrencode-dev                   pkg-config --exists libqrencode
libgstreamer1.0-dev               pkg-config --exists gstreamer-1.0
libgstreamer-plugins-base1.0-dev  pkg-config --exists gstreamer-app-1.0
LIST
}

# The definitions are built from these. The game builds and plays without them.
dictionary_packages() {
  cat <<'LIST'
wordnet-base           test -e /usr/share/wordnet/data.noun
dict-freedict-swe-deu  test -e /usr/share/dictd/freedict-swe-deu.dict.dz
mythes-sv              test -e /usr/share/mythes/th_sv_SE_v2.dat
hunspell-sv            test -e /usr/share/hunspell/sv_SE.dic
LIST
}

runtime_packages() {
  cat <<'LIST'
gstreamer1.0-plugins-base  has_library gstreamer-1.0/libgstapp.so
gstreamer1.0-plugins-good  has_library gstreamer-1.0/libgstautodetect.so
glib-networking            has_library gio/modules/libgiognutls.so
adwaita-icon-theme         test -d /usr/share/icons/Adwaita
librsvg2-common            has_library librsvg-2.so.2
fonts-cantarell            has_font Cantarell
fonts-lohit-deva           has_font :lang=hi
LIST
}

quick_check_packages() {
  cat <<'LIST'
clang-format    command -v clang-format
python3-pytest  /usr/bin/python3 -m pytest --version
LIST
}

lint_packages() {
  cat <<'LIST'
clang-tidy  command -v clang-tidy
flake8      command -v flake8
mypy        command -v mypy
shellcheck  command -v shellcheck
appstream   command -v appstreamcli
LIST
}

sanitizer_packages() {
  cat <<'LIST'
clang            command -v clang
libclang-rt-dev  command -v clang
llvm             command -v llvm-symbolizer
LIST
}

desktop_test_packages() {
  cat <<'LIST'
xvfb              command -v Xvfb
xdotool           command -v xdotool
openbox           command -v openbox
x11-utils         command -v xprop
x11-apps          command -v xwd
dbus              command -v dbus-daemon
libglib2.0-bin    command -v gdbus
at-spi2-core      test -e /usr/share/dbus-1/services/org.a11y.Bus.service
python3-pyatspi   has_python_module pyatspi
xserver-xorg-video-dummy  test -e /usr/lib/xorg/modules/drivers/dummy_drv.so
x11-xserver-utils  command -v xrandr
orca              command -v orca
speech-dispatcher-espeak-ng  command -v speech-dispatcher
weston            command -v weston
imagemagick       command -v convert
zbar-tools        command -v zbarimg
pulseaudio        command -v pulseaudio
pulseaudio-utils  command -v parec
python3-websocket has_python_module websocket
strace            command -v strace
libfaketime       has_library faketime/libfaketimeMT.so.1
openssl           command -v openssl
zsh               command -v zsh
fish              command -v fish
groff-base        command -v groff
git               command -v git
locales           test -e /usr/share/i18n/locales/sv_SE
LIST
}

# Node from elsewhere brings its own npm, and may conflict with Debian's.
phone_test_packages() {
  echo 'chromium  command -v chromium'
  command -v npm >/dev/null || echo 'npm  command -v npm'
}

flatpak_packages() {
  cat <<'LIST'
flatpak          command -v flatpak
flatpak-builder  command -v flatpak-builder
elfutils         command -v eu-strip
LIST
}

fresh_system_packages() {
  echo 'debootstrap  command -v debootstrap'
}

portal_packages() {
  printf '%s\n' xdg-desktop-portal fuse3
}

# What the stand-in for GNOME's Flatpak runtime holds besides the game's own needs. Debian only.
stand_in_packages() {
  printf '%s\n' bash dash coreutils sed grep findutils mawk libc-bin cmake ostree appstream-util \
    tar xz-utils libsysprof-4-dev libglib2.0-bin fonts-dejavu-core locales yelp
}

# Only Debian 12's versions give the committed word lists, so these need no command.
word_source_packages() {
  printf '%s\n' scowl wordnet-base hunspell-sv wswedish dict-freedict-swe-deu mythes-sv onboard-data \
    hunspell-hi apertium-hin dict-freedict-eng-hin
}

has_library() {
  compgen -G "/usr/lib*/$1" || compgen -G "/usr/lib/*/$1"
}

has_font() {
  [ -n "$(fc-list "$1")" ]
}

has_python_module() {
  /usr/bin/python3 -c "import $1"
}

uses_apt() {
  command -v apt-get && command -v dpkg-query
} >/dev/null

is_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

# is_installed PACKAGE COMMAND...
is_installed() {
  if uses_apt; then
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$1") =~ (^| )installed ]]
  else
    "${@:2}"
  fi
} </dev/null >/dev/null 2>&1

# install_packages LIST...: fails, having said why, unless all their packages end up installed.
install_packages() {
  local list line missing=() as_root=()

  for list; do
    while read -ra line; do
      is_installed "${line[@]}" || missing+=("${line[0]}")
    done < <("$list")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  if ! uses_apt; then
    echo "Install what your distribution has for these Debian packages, then try again:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    return 1
  fi
  if [ "$(id -u)" -ne 0 ]; then
    as_root=(sudo)
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
  fi

  echo "Installing the missing packages${as_root[*]:+ through sudo}: ${missing[*]}"
  # One unreachable third-party source should not stop the installation.
  "${as_root[@]}" apt-get -q update || echo "Going on with the package lists at hand." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -q -o DPkg::Lock::Timeout=300 install --yes --no-install-recommends "${missing[@]}"
}
