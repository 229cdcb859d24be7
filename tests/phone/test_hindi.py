# SPDX-License-Identifier: GPL-3.0-or-later
"""Clash in Hindi on the page."""

from phone import starting
from playing import list_clash_turns, make_room, start, trace

# The share of its tile's width that the ink of each of these would take.
MEASURE = """import("./tile.js").then(({ drawTiles }) => {
  const cells = drawTiles(["क", "स्त्रि", "क्ष्म्यों"].map((text) => ({ text, marks: ["tile"] })));
  const width = (element) => element.getBoundingClientRect().width;

  document.querySelector(".field").append(...cells);
  return cells.map((cell) => width(cell.querySelector(".letter")) / width(cell));
})"""
# How far a wide akshara is shrunk when it is drawn afresh, and when it takes a narrow one's place.
REDRAW = """Promise.all([import("./tile.js"), import("./dom.js")]).then(([tile, dom]) =>
  [["क्ष्म्यों"], ["क", "क्ष्म्यों"]].map((texts) => {
    const rack = dom.div("");

    for (const text of texts) dom.patch(rack, ...tile.drawTiles([{ text, marks: ["tile"] }]));
    return rack.querySelector(".letter").style.getPropertyValue("--fit");
  }))"""


def test_words_are_traced_and_composed_and_conjuncts_fit(server, new_phone):
    ada, robin = new_phone(), new_phone()
    robin.join(make_room(ada, server.url, "Clash"), "Own screen", "Robin")
    ada.select(starting("Word language"), "Hindi")
    robin.wait_for_text("2 to 8 touching tiles")
    start(ada, robin)
    turns = list_clash_turns({"Ada": ada, "Robin": robin}, language="hi")

    player, word, path = next(turns)
    trace(player, path)
    robin.read(lambda seen: word in seen.played, f"{word} to be played")

    player, word, path = next(turns)
    player.tab_to("Move")
    for end in range(1, len(word) + 1):
        player.call(
            "Input.imeSetComposition", text=word[:end], selectionStart=end, selectionEnd=end
        )
    player.call("Input.insertText", text=word)
    player.key("Enter")
    ada.read(lambda seen: word in seen.played, f"{word} to be played")
    assert ada.audit() == []

    assert all(0.25 < share < 0.65 for share in ada.evaluate(MEASURE))
    fresh, redrawn = ada.evaluate(REDRAW)
    assert redrawn == fresh
