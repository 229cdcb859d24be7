# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual pages and each shell's completion say what --help says."""

import os
import re
import subprocess

import pytest
from desktop import BUILD, CLI, PATIENCE, PROGRAM, ROOT

COMPLETION = ROOT / "data" / "completion"
PROGRAMS = ["wordgrid", "wordgrid-cli"]
ENV = {"PATH": f"{PROGRAM.parent}:{CLI.parent}:{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}

# Each prints what Tab offers after the line $2, with the completion files in the folder $1.
BASH = r"""
source "$1/wordgrid.bash"
read -ra COMP_WORDS <<<"$2"
[[ $2 != *' ' ]] || COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_wordgrid "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\n' "${COMPREPLY[@]}"
"""
FISH = r"""
set fish_complete_path $argv[1]
complete -C $argv[2] | string split -f 1 \t
"""
# Zsh completes only on a terminal.
ZSH = r"""
print -r >setup 'fpath+=($PWD); autoload compinit; compinit -uD
compadd() {
  local -a found
  (( ${@[(I)-[ADO]]} )) || { builtin compadd -O found "$@"; print -rl -- $found >>offers }
  builtin compadd "$@"
}
offer() { _main_complete; print finished }
zle -C offer complete-word offer; bindkey "^I" offer'
zmodload zsh/zpty
zpty shell zsh -fi
zpty -w shell 'source setup'
zpty -wn shell "$2"$'\t'
zpty -r shell output '*finished*'
zpty -d shell
cat offers
"""


def run(*command, **options):
    result = subprocess.run(
        command, env=ENV, capture_output=True, text=True, timeout=PATIENCE, **options
    )
    assert result.stderr == ""
    return result.stdout


def options_in(text):
    return set(re.findall(r"^ +(?:-h, )?(--[a-z-]+(?:=\S+)?)(?: |$)", text, re.M))


def commands_in_help():
    listing = run(CLI, "--help").split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  ([a-z]+(?: [a-z]+)?)", listing, re.M)


def manual_page(program):
    return run("groff", "-man", "-ww", "-Tascii", "-P-cbou", BUILD / "data" / f"{program}.6")


@pytest.fixture(params=["bash", "fish", "zsh"])
def complete(request, tmp_path):
    for name in "wordgrid.bash", "wordgrid.fish":
        (tmp_path / name).symlink_to(COMPLETION / name)
    (tmp_path / "wordgrid-cli.fish").symlink_to(COMPLETION / "wordgrid.fish")
    (tmp_path / "_wordgrid").symlink_to(COMPLETION / "wordgrid.zsh")
    (tmp_path / "evening.wordgrid").touch()
    (tmp_path / "club.gcg").touch()
    shell = {
        "bash": ["bash", "-c", BASH, "bash"],
        "fish": ["env", f"HOME={tmp_path}", "fish", "--no-config", "-c", FISH],
        "zsh": ["zsh", "-fc", ZSH, "zsh"],
    }[request.param]

    def offers(line):
        (tmp_path / "offers").write_text("")
        return {word.rstrip("=") for word in run(*shell, tmp_path, line, cwd=tmp_path).split()}

    return offers


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_manual_page_has_just_the_programs_options(program):
    assert options_in(manual_page(program)) == options_in(run(program, "--help")) > {"--version"}


def test_the_manual_page_has_just_the_commands():
    section = manual_page("wordgrid-cli").split("COMMANDS\n")[1].split("\nOPTIONS")[0]
    assert re.findall(r"^ {7}([a-z]+(?: [a-z]+)?)", section, re.M) == commands_in_help()


@pytest.mark.parametrize("program", PROGRAMS)
def test_every_option_is_completed(complete, program):
    options = {option.split("=")[0] for option in options_in(run(program, "--help"))}
    assert complete(f"{program} --") == options


def test_commands_are_completed_a_word_at_a_time(complete):
    assert complete("wordgrid-cli ") == {command.split()[0] for command in commands_in_help()}
    assert complete("wordgrid-cli --lang sv words ") == {"list", "check", "define"}


def test_values_and_saved_games_are_completed(complete):
    assert complete("wordgrid --game ") == {"clash", "crossword"}
    assert complete("wordgrid-cli play --bot ma") == {"master"}
    assert complete("wordgrid ev") == complete("wordgrid-cli show ev") == {"evening.wordgrid"}
    assert complete("wordgrid cl") == complete("wordgrid-cli export cl") == {"club.gcg"}
