# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Completes wordgrid and wordgrid-cli from their own --help.

_wordgrid_offer() {
  mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen "$@" -- "$current")
}

_wordgrid_offer_files() {
  compopt -o filenames 2>/dev/null
  _wordgrid_offer "$@"
}

# _wordgrid_offer_value PLACEHOLDER
_wordgrid_offer_value() {
  case $1 in
    FILE) _wordgrid_offer_files -f ;;
    FOLDER) _wordgrid_offer_files -d ;;
    LEVEL) _wordgrid_offer -W 'easy normal hard master beginner casual strong expert' ;;
    *'|'*) _wordgrid_offer -W "${1//|/ }" ;;
  esac
}

_wordgrid() {
  local current=$2 previous=$3 help word given='' next
  local -i i

  COMPREPLY=()
  help=$(LC_ALL=C "${1/#\~\//$HOME/}" --help 2>/dev/null) || return
  # Bash splits --game=clash into three words.
  [ "$previous" != = ] || previous=${COMP_WORDS[COMP_CWORD - 2]}

  if [[ $previous == --* && $help =~ " $previous="([^ ]+) ]]; then
    _wordgrid_offer_value "${BASH_REMATCH[1]}"
    return
  elif [[ $current == -* ]]; then
    _wordgrid_offer -W "$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")"
    return
  fi

  for ((i = 1; i < COMP_CWORD; i++)); do
    word=${COMP_WORDS[i]}
    if [[ $word == [=:] || ($word == --* && $help == *" $word="* && ${COMP_WORDS[i + 1]} != =) ]]; then
      i+=1
    elif [[ $word =~ ^[a-z]+$ ]]; then
      given+="$word "
    fi
  done
  next=$(sed -nE "s/^  $given([a-z]+|\[?FILE).*/\1/p" <<<"$help" | sort -u)
  if [[ $1 != *-cli || $next == *FILE ]]; then
    _wordgrid_offer_files -f -X '!*.wordgrid' -o plusdirs
    _wordgrid_offer_files -f -X '!*.gcg'
  else
    _wordgrid_offer -W "$(grep -v '^wordgrid$' <<<"$next")"
  fi
}

complete -F _wordgrid wordgrid wordgrid-cli
