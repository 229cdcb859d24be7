#compdef wordgrid wordgrid-cli
# SPDX-License-Identifier: GPL-3.0-or-later
# Completes both programs from their own --help.

local line state context state_descr entry action
local -a help specs next match mbegin mend
local -A opt_args

help=(${(f)"$(LC_ALL=C ${~words[1]} --help 2>/dev/null)"})
for entry in $help; do
  [[ $entry == (#b)'  '(-?, |)(--[a-z-]##)(=[^ ]##|)' '##([^ ]*) ]] || continue
  case $match[3] in
    '') specs+=("$match[2]""[$match[4]]"); continue ;;
    '=FILE') action=_files ;;
    '=FOLDER') action='_files -/' ;;
    '=LEVEL') action='(easy normal hard master beginner casual strong expert)' ;;
    *'|'*) action="(${${match[3]#=}//|/ })" ;;
    *) action=' ' ;;
  esac
  specs+=("$match[2]=[$match[4]]:value:$action")
done

_arguments $specs '*: :->word' && return
[[ $state == word ]] || return

local given=${(j: :)line[1,-2]}
for entry in $help; do
  [[ $entry == (#b)"  ${given:+$given }"([a-z]##|\[#FILE)* ]] && next+=($match[1])
done
if [[ $service == wordgrid || $next == *FILE ]]; then
  _files -g '*.(wordgrid|gcg)'
else
  compadd -- ${next:#wordgrid}
fi
