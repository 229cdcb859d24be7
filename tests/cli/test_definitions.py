# SPDX-License-Identifier: GPL-3.0-or-later
"""`words define`, /define in `play`, and what the build has made of the dictionaries."""

import re
import shutil
import subprocess

import pytest
from program import CASES, GRID, PROGRAM, ask, complaint, run

ROOT = CASES.parents[1]
MAKE = ROOT / "build-aux" / "make-definitions"
BUILT = PROGRAM.parents[2] / "data" / "definitions"


def define(word, language="en"):
    return [line.strip() for line in ask("words", "define", "--lang", language, word)[1:]]


def test_a_definition_names_its_word_and_its_source():
    lines = ask("words", "define", "Café")
    assert (lines[0], lines[-1]) == ("CAFE", "From WordNet 3.0")
    assert lines[1].startswith("  noun: a small restaurant")


@pytest.mark.parametrize("word", ["zzzq", "", "cat\t", "#", "\x1b[2J", "ööö", "x" * 5000])
def test_no_definition_is_status_1(word):
    result = run("words", "define", word + "q")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.endswith(": The dictionary has no definition of this word.\n")
    assert "\x1b" not in result.stderr and len(result.stderr) < 200


def test_other_languages():
    assert "no definitions in this language" in run("words", "define", "--lang", "hi", "घर").stderr
    assert "xx" in complaint("words", "define", "--lang", "xx", "cat")


@pytest.mark.parametrize(
    "language, pairs",
    [
        ("en", "geese:goose hoped:hope hopped:hop singing:sing was:be babies:baby smugger:smug"),
        ("sv", "böckerna:bok hundarnas:hund sprang:springa köpte:köpa flickor:flicka går:gå"),
    ],
)
def test_a_form_leads_to_its_base(language, pairs):
    for form, base in (pair.split(":") for pair in pairs.split()):
        assert define(form, language)[0].startswith(f"{base}, "), form


def test_a_manner_is_explained_by_its_adjective():
    first, second = define("exultantly")[:2]
    assert first == "adverb: in an exultant manner" and second.startswith("exultant, adjective: ")


def test_a_word_is_not_taken_for_a_form():
    for word in "seed", "his", "news", "bed", "flower":
        assert not re.search(r"^\w+, (noun|verb|adjective)", "\n".join(define(word)), re.M), word


def test_no_common_word_gets_a_name():
    names = re.compile("Washington|Maine|helium|Oregon|Indiana|astatine|Health|President|Asia")
    for word in "was", "me", "he", "or", "in", "at", "who", "bush", "turkey", "ford":
        assert not names.search(" ".join(define(word))), word


def test_the_familiar_and_innocent_sense_leads():
    for word, text in (
        ("tiger", "feline"),
        ("blue", "color"),
        ("screw", "fastener"),
        ("nuts", "seed"),
    ):
        assert text in define(word)[0]
    for word in "screw", "bang", "come", "beaver", "hump":
        assert not re.search("sex|obscene|orgasm", " ".join(define(word))), word


def test_our_own_glosses_are_marked():
    assert define("qi") == ["noun, model-written: the body’s life force in Chinese tradition"]
    assert define("was")[0].startswith("be, verb, model-written: ")
    assert "model-written" not in " ".join(define("goose"))


@pytest.mark.parametrize("language", ["en", "sv"])
def test_every_chosen_lead_is_in_the_dictionary(language):
    notes = (ROOT / "data" / "definitions" / f"{language}.tsv").read_text()
    for word, text in re.findall(r"^(\w+)\t\w+\t\^(.*)", notes, re.M):
        assert text in define(word, language)[0], word


def test_the_shares_are_those_in_the_docs():
    printed = subprocess.check_output([MAKE, "measure", BUILT], text=True)
    shares = dict(re.findall(r"^(.*): \d+ of \d+, (.*)%$", printed, re.M))
    assert float(shares["en easy"]) >= 92 and "en two-letter: 127 of 127," in printed
    docs = (ROOT / "docs" / "definitions.md").read_text()
    for language, name in ("en", "English"), ("sv", "Swedish"):
        row = re.search(rf"^\| {name} \| ([\d.% |]+) \|$", docs, re.M)[1]
        measured = [shares[f"{language} {tier}"] for tier in ("easy", "normal", "hard")]
        assert list(map(float, re.findall(r"[\d.]+", row)))[:3] == pytest.approx(
            list(map(float, measured)), abs=1
        )


def test_play_defines_played_words_only():
    moves = ["/define taco", "taco", "/define"]
    text = "\n".join(ask("play", "--game", "clash", "--position", GRID, lines=moves))
    assert text.index("The word checker is off") < text.index("TACO. noun: a tortilla")


@pytest.fixture
def prefix(tmp_path):
    """An installed wordgrid-cli with its own folder of definitions, and a way to run it."""
    folder = tmp_path / "share" / "wordgrid" / "definitions"
    folder.mkdir(parents=True)
    (tmp_path / "bin").mkdir()
    command = [shutil.copy(PROGRAM, tmp_path / "bin"), "words", "define", "cat"]
    return folder, lambda: subprocess.run(command, capture_output=True, text=True)


def test_a_build_without_dictionaries_says_so(prefix, tmp_path):
    folder, define_cat = prefix
    made = subprocess.run([MAKE, "build", "en", folder, "--share", tmp_path], capture_output=True)
    assert made.returncode == 0 and b"wordnet-base" in made.stderr
    assert define_cat().returncode == 1
    assert "built without dictionaries, so it has no definitions" in define_cat().stderr


@pytest.mark.parametrize("line", ["CAT\t", "CAT\town:999", "CAT\town\t:\t../x:0", "CAT\town:0", ""])
def test_damaged_files_give_no_definition(prefix, line):
    folder, define_cat = prefix
    (folder / "en.index").write_text(f"# WordGrid definitions 1\n{line}\n")
    (folder / "en-own.glosses").write_text("# WordGrid definitions 1\n")
    assert (define_cat().returncode, define_cat().stdout) == (1, "")
