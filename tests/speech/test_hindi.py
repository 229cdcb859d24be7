# SPDX-License-Identifier: GPL-3.0-or-later
"""An akshara is spoken whole, never a sign at a time."""

AKSHARAS = "[स्त्रि][यों]कम/[क्ष][मा][ता]ल/[पा][कि]बन/[नी]रसह ..../..../..../.... r 0 -"


def test_tiles_and_words(ear):
    ear.app.set_setting("spelling-alphabet", True)
    ear.launch("--game", "clash", "--lang", "hi", "--position", AKSHARAS)
    ear.hear("Red to play")
    ear.press("Right", "^यों, free, B1")
    ear.press("Left", "^स्त्रि, free, A1")
    ear.press("space Right space", "^स्त्रि, यों")
    ear.press("ctrl+r", r"^Word so far: स्त्रि, यों\.")
    ear.press("Return", r"^Red played स्त्रियों, from A1\. .* स्त्रि, यों\. ")
