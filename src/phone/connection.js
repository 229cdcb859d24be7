// SPDX-License-Identifier: GPL-3.0-or-later
// The WebSocket, which notices when it has died and comes back by itself.

/** @import {Message, Send} from "./protocol.js" */

// In milliseconds.
const QUIET_BEFORE_PING = 5000;
const PATIENCE = 8000;
const PATIENCE_AFTER_WAKING = 3000;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** It counts on across sockets, so that an answer is never taken for that of a lost message. */
  #seq = 0;
  #timer = 0;
  #pause = FIRST_PAUSE;
  #isWanted = false;
  #onMessage;
  #onLost;

  /** @param {(message: Message) => void} onMessage @param {() => void} onLost */
  constructor(onMessage, onLost) {
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    // A socket that slept, or whose network has gone, still looks open.
    for (const event of ["online", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => this.#wake());
    }
  }

  open() {
    const url = new URL("socket", location.href);

    this.close();
    this.#isWanted = true;
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url);
    this.#socket.onclose = () => this.#retry();
    this.#socket.onmessage = ({ data }) => {
      /** @type {Message} */
      const message = JSON.parse(data);

      if (message.type === "ack") this.#pause = FIRST_PAUSE;
      this.#after(QUIET_BEFORE_PING, () => this.#probe(PATIENCE));
      this.#onMessage(message);
    };
    this.#after(PATIENCE, () => this.#retry());
  }

  /** Stays closed until it is opened again. */
  close() {
    this.#isWanted = false;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /** @type {Send} */
  send = (type, fields) => {
    if (this.#socket?.readyState !== WebSocket.OPEN) return 0;
    this.#socket.send(JSON.stringify({ type, seq: ++this.#seq, ...fields }));
    return this.#seq;
  };

  /** @param {number} delay @param {() => void} then */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }

  /** @param {number} patience */
  #probe(patience) {
    this.send("ping");
    this.#after(patience, () => this.#retry());
  }

  #wake() {
    if (!this.#isWanted || document.hidden) return;
    if (!this.#socket) this.open();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#probe(PATIENCE_AFTER_WAKING);
  }

  #retry() {
    this.close();
    this.#isWanted = true;
    // At random, so that a restarted server is not met by everyone at once.
    this.#after(this.#pause * (0.5 + Math.random() / 2), () => this.open());
    this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE);
    this.#onLost();
  }
}
