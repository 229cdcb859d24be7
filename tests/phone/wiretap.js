// SPDX-License-Identifier: GPL-3.0-or-later
// For random input: what the server last told the page, beside what the page shows.

const heard = { sent: 0, answered: 0 };

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    Object.assign(heard, { socket: this, sent: 0, answered: 0, room: undefined, scene: undefined });
    this.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data);

      heard.answered = Math.max(heard.answered, message.ack ?? message.seq ?? 0);
      if (message.type === "welcome") heard.device = message.device;
      if (message.type === "room") heard.room = message;
      if (message.type === "scene") heard.scene = message.scene;
    });
  }

  send(text) {
    heard.sent = JSON.parse(text).seq;
    super.send(text);
  }
};

// A pinch beside the board would magnify the whole page, and every aim would then miss.
addEventListener("DOMContentLoaded", () => {
  document.querySelector("meta[name=viewport]")?.setAttribute("content", "width=device-width, initial-scale=1, user-scalable=no");
});

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const boxOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();

  return [x, y, width, height];
};
const MARKS = ["pending", "blank", "selected", "on-path"];
const readCell = (cell) => {
  const face = cell.querySelector(".face");

  return face && [face.querySelector(".letter").textContent, ...MARKS.filter((mark) => face.classList.contains(`is-${mark}`))].join();
};
const readTile = ({ text = "", marks = [] }) =>
  marks.includes("tile") ? [text, ...MARKS.filter((mark) => marks.includes(mark))].join() : null;

window.wiretap = {
  /** Where a finger might go. */
  aims() {
    const dialog = document.querySelector("dialog[open]");
    const controls = all("button, input, .news, .brief", dialog ?? document).filter((element) => element.checkVisibility());

    return {
      cells: dialog ? [] : all(".grid .cell").map(boxOf),
      pending: all(".grid .is-pending").map(boxOf),
      rack: dialog ? [] : all(".rack:not([hidden]) .cell").map(boxOf),
      controls: controls.map(boxOf),
      letters: all(".rack .letter, .traced .grid .letter").map((letter) => letter.textContent.toLowerCase()),
    };
  },

  /** Null while a message waits for its answer. A tile is such as "A,pending". */
  state() {
    const { socket, sent, answered, room, device } = heard;
    const scene = room?.lobby ? undefined : heard.scene;
    const hasRack = scene?.seat !== undefined && !scene?.covered;

    if (socket?.readyState !== WebSocket.OPEN || answered < sent || !document.querySelector("main")) return null;
    return {
      room, device,
      scale: visualViewport.scale,
      page: document.querySelector("main").classList[0],
      sheet: document.querySelector("dialog[open]")?.ariaLabel,
      leftovers: all(".carried, [data-lifted], [data-target], .banner:not(:empty)").map((element) => element.className),
      scene: scene && { ...scene, cells: undefined, log: undefined, unseen: undefined },
      told: scene && [scene.cells.map(readTile), hasRack ? scene.rack?.tiles.map(readTile) ?? [] : []],
      shown: [all(".grid .cell").map(readCell), all(".rack .cell").map(readCell)],
    };
  },
};
