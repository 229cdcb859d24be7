# SPDX-License-Identifier: GPL-3.0-or-later
"""Corrections to SCOWL, which is made for spell checkers rather than tile games."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORDS_WITHOUT_VOWELS = _words("""
    brr brrr crwth crwths cwm cwms hmm nth pfft phpht pht psst pst pwn pwns shh tsk tsks tsktsk
    tsktsks zzz
""")

# Units, pieces of foreign phrases and the like.
NOT_WORDS = _words("aeq coli hims hoc kcal mes mkay nauseam non psia psid quo shes situ von")

EASY_TWO_LETTER_WORDS = _words("""
    ad ah am an as at aw ax ay be by do eh em er ex fa go ha he hi hm ho id if in is it la lo ma
    me mi mm mu my no nu of oh oi ok on or ow ox pa pi re sh so ta ti to uh um up us we ye yo
""")

NORMAL_TWO_LETTER_WORDS = _words("""
    aa ab ae ag ai al ar ba bi bo da de ed ef el en es et ew fe gi jo ka ki li mo na ne od oe om
    op os oy pe po si te un ut wo xi xu ya
""")

HARD_TWO_LETTER_WORDS = _words("ch di ea ee fy gu io ja ko ky ny ob oo ou qi st ug ur yu za ze zo")

# Everyday words that SCOWL lacks, files as abbreviations or rates as rare.
EASY_EXTRAS = _words("""
    abs admin alt app bio bot bots bro bros comp hmm intro mag maths max med meds morph rad sec
    shh stat sudoku tech trans vlog vlogs wifi zen
""")

# Words in their own right that SCOWL files as abbreviations.
NORMAL_EXTRAS = _words("""
    abamp att ave bal col consol cor cos cosec dag del dol dom dup eff emf eng fem gen guar hist
    hon hyp jun jus lang lat lav lex lin ling litho mach mem mol mon mos mun mus nom nos pam para
    ped pend phon phot photog plat prelim prog pseud psi rec reg rem res ret rom scot sculp sen
    ser soph syn tel therm tinct var vert
""")
