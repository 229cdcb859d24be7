# SPDX-License-Identifier: GPL-3.0-or-later
# Completes the program that this file is named after, from its own --help.

set -l program (basename (status filename) .fish)
set -l groups
complete -c $program -f

for line in (LC_ALL=C $program --help 2>/dev/null)
    if set -l option (string match -r -- '^  (?:-., )?--([a-z-]+)=?(\S*) +(.*)' $line)
        set -l value
        switch $option[3]
            case ''
            case FILE FOLDER
                set value -rF
            case LEVEL
                set value -xa 'easy normal hard master beginner casual strong expert'
            case '*|*'
                set value -xa (string replace -a '|' ' ' $option[3])
            case '*'
                set value -x
        end
        complete -c $program -l $option[2] -d $option[4] $value
    else if set -l call (string match -r -- '^  ([a-z]+) ([a-z]*)(.*?)  +(.*)' $line)
        set -a groups $call[2]
        set -l is_given "__fish_seen_subcommand_from $call[2]"
        if test -n "$call[3]"
            complete -c $program -n $is_given -a $call[3] -d $call[5]
        else if string match -q '*FILE*' $call[4]
            complete -c $program -n $is_given -F
        end
    end
end

if set -q groups[1]
    complete -c $program -n "not __fish_seen_subcommand_from $groups" -a "$groups"
else
    complete -c $program -F
end
