# SPDX-License-Identifier: GPL-3.0-or-later
"""`words list`, `words check` and `clash deal`."""

import re

import pytest
from program import CASES, ask, complaint, run

SWEDISH = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"
CLEAN = ["KATT", "ZON", "ÅR", "ÄPPLE", "ÖL"]
UNTIDY = "öl\r\n\r\nKatt  ett djur\r\nÄPPLE\r\nkatt\r\når\r\nzon\r\n"


@pytest.mark.parametrize(
    "language, first_listed",
    [
        ("en", {"easy": "CAT HOUSE THE COLOR COLOUR", "normal": "AA", "hard": "QI"}),
        ("sv", {"easy": "KATT KATTEN ÄPPLE ÖL ÅR MÅNDAG", "normal": "SKRIVBORD BLÄCKFISK"}),
    ],
)
def test_words_are_first_listed_where_the_rules_say(language, first_listed):
    words = " ".join(first_listed.values()).split()
    listed = []
    for name in ["easy", "normal", "hard"]:
        listed += first_listed.get(name, "").split()

        result = run("words", "check", "--lang", language, "--list", name, *map(str.lower, words))

        assert result.stdout.splitlines() == [
            f"{word} {'yes' if word in listed else 'no'}" for word in words
        ]
        assert result.returncode == (0 if listed == words else 1)


def test_the_default_list_is_normal():
    assert run("words", "check", "aa", "qi").stdout == "AA yes\nQI no\n"


def test_a_decomposed_letter_is_that_letter():
    assert ask("words", "check", "--lang", "sv", "a\u030ar") == ["ÅR yes"]


def test_a_word_stays_one_line_of_text():
    assert run("words", "check", "a\nb\033[2J").stdout == "A B [2J no\n"


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_clash_list_is_in_the_alphabets_order(language):
    words = ask("words", "list", "--lang", language, "--list", "clash")
    ranks = str.maketrans(SWEDISH, "".join(map(chr, range(len(SWEDISH)))))

    assert words == sorted(set(words), key=lambda word: word.translate(ranks))
    assert {len(word) for word in words} == set(range(3, 9))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "latin-1"])
def test_an_untidy_list_reads_like_the_clean_one(tmp_path, encoding):
    path = tmp_path / "words.txt"
    path.write_bytes(UNTIDY.encode(encoding))
    assert ask("words", "list", "--lang", "sv", "--words", path) == CLEAN


@pytest.mark.parametrize("command", [["words", "list"], ["play", "--game", "crossword"]])
def test_entries_that_are_no_words_are_counted(tmp_path, command):
    path = tmp_path / "words.txt"
    path.write_text("cat\ndon't\na\n")

    result = run(*command, "--words", path)

    assert result.returncode == 0 and "2 entries" in result.stderr
    assert "1 has a character that is on no tile: don't\n" in result.stderr
    assert "1 is shorter than 2 letters: a\n" in result.stderr


@pytest.mark.parametrize(
    "contents, cause",
    [(None, "No such file"), (b"", "no words"), (b"\x89PNG\0\x01\x02", "not a text file")],
)
def test_a_list_that_cannot_be_used(tmp_path, contents, cause):
    path = tmp_path / "words.txt"
    if contents is not None:
        path.write_bytes(contents)
    message = complaint("words", "list", "--words", path)
    assert str(path) in message and cause in message


@pytest.mark.parametrize("size", [4, 5, 6])
def test_deals_are_fresh_positions_that_the_judge_accepts(size):
    deals = ask("clash", "deal", "--size", str(size), "--count", "20", "--seed", "1")
    letters, owners = ("/".join([f"{tile}{{{size}}}"] * size) for tile in ["[A-Z]", r"\."])

    assert len(set(deals)) == 20
    assert all(re.fullmatch(f"{letters} {owners} [rb] 0 -", deal) for deal in deals)
    assert {deal.split()[2] for deal in deals} == {"r", "b"}
    answers = ask("clash", "judge", lines=[f"{deal}\tpass" for deal in deals])
    assert all(answer.endswith("\t0 0\tplaying") for answer in answers)


def test_only_a_seed_repeats_a_deal():
    first = ask("clash", "deal", "--seed", "7")

    assert len(first) == 1 and first[0].count("/") == 8
    assert ask("clash", "deal", "--seed", "7") == first
    assert ask("clash", "deal", "--seed", str(7 + 2**32)) != first
    assert ask("clash", "deal") != ask("clash", "deal")


def test_dealing_from_a_users_list(tmp_path):
    words = CASES / "words-small.txt"
    assert len(run("clash", "deal", "--count", "5", "--words", words).stdout.splitlines()) == 5

    tiny = tmp_path / "tiny.txt"
    tiny.write_text("cat\ndog\n")
    assert "too small" in complaint("clash", "deal", "--words", tiny)
    assert "too small" in complaint("play", "--game", "clash", "--words", tiny)
