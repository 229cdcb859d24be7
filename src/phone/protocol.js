// SPDX-License-Identifier: GPL-3.0-or-later
// The shapes of docs/protocol.md, for the type checker. The page never loads this file.

/**
 * @typedef {object} Tile
 * @property {string} [label]
 * @property {string} [text]
 * @property {number} [points]
 * @property {number} [owner]
 * @property {string} [premium]
 * @property {string[]} [marks]
 *
 * @typedef {{label: string, tiles: Tile[]}} Rack
 * @typedef {{cells: number[], seat?: number}} Path
 * @typedef {{zone: "board" | "rack", index: number}} Place
 * @typedef {{input: string, place?: Place, from?: Place, text?: string}} Gesture
 * @typedef {{kind: string, cells: number[], amount: number, sentence?: string, remark?: boolean}} Cue
 * @typedef {{length: number, left: number, burning?: boolean}} Fuse
 * @typedef {{seat?: number, sentence: string, word?: string, aside?: string, gain?: string}} Entry
 * @typedef {{title: string, summary: string, kinds: {text: string, count: number, label: string}[]}} Unseen
 * @typedef {{word: string, senses: {label: string, gloss: string}[], footnote?: string}} Definition
 * @typedef {{title: string, body?: string, answers?: Action[], letters?: Action[]}} Prompt
 *
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label
 * @property {boolean} [disabled]
 * @property {boolean} [suggested]
 * @property {boolean} [destructive]
 * @property {boolean} [minor]
 * @property {boolean} [tuckedAway]
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string} [detail]
 * @property {number} score
 * @property {number} wins
 * @property {boolean} [out]
 * @property {boolean} [flame]
 * @property {boolean} [won]
 * @property {Rack} [rack]
 * @property {number} [rank]
 * @property {string} [reckoning]
 * @property {string} [bestWord]
 *
 * @typedef {object} Scene
 * @property {number} size
 * @property {Tile[]} cells
 * @property {boolean} [traced]
 * @property {Path} [path]
 * @property {number} cursor
 * @property {{cell: number, text: string}} [bubble]
 * @property {Player[]} players
 * @property {number} [turn]
 * @property {number} [seat]
 * @property {Rack} [rack]
 * @property {boolean} [covered]
 * @property {Unseen} [unseen]
 * @property {string} headline
 * @property {string} [status]
 * @property {string} [note]
 * @property {boolean} [noteIsRefusal]
 * @property {Action[]} actions
 * @property {Prompt} [prompt]
 * @property {Entry[]} log
 * @property {Definition[]} [definitions]
 * @property {Definition} [meaning]
 * @property {boolean} [finished]
 * @property {boolean} [over]
 * @property {number[][]} [standings]
 * @property {Action[]} [missedWords]
 *
 * @typedef {object} SceneMessage
 * @property {"scene"} type
 * @property {number} revision
 * @property {number} ack
 * @property {number} elapsed
 * @property {boolean} [running]
 * @property {Fuse} [fuse]
 * @property {Cue[]} cues
 * @property {Scene} scene
 *
 * @typedef {"phone" | "own-screen" | "shared" | "main" | "spectator"} Kind
 * @typedef {{id: string, kind: Kind, names: string[], connected?: boolean, host?: boolean}} Device
 * @typedef {{name: string, device?: string, bot?: string, botLabel?: string, lost?: boolean}} Seat
 * @typedef {{value: string, label: string, description?: string}} Choice
 *
 * @typedef {object} Option
 * @property {string} key
 * @property {string} title
 * @property {string} explanation
 * @property {string} value
 * @property {Choice[]} [choices]
 *
 * @typedef {object} Lobby
 * @property {number} minSeats
 * @property {number} maxSeats
 * @property {boolean} [canStart]
 * @property {boolean} [shuffled]
 * @property {{id: string, name: string, tagline: string}[]} games
 * @property {Option[]} options
 *
 * @typedef {object} Room
 * @property {"room"} type
 * @property {string} code
 * @property {string} url
 * @property {boolean} [locked]
 * @property {string[]} [qr]
 * @property {"lobby" | "playing" | "over"} phase
 * @property {number} [match]
 * @property {string} game
 * @property {string} gameName
 * @property {string} rules
 * @property {Device[]} devices
 * @property {Seat[]} seats
 * @property {Choice[]} bots
 * @property {Lobby} [lobby]
 * @property {string} [problem]
 *
 * @typedef {object} Hello
 * @property {"hello"} type
 * @property {number} protocol
 * @property {boolean} [canCreate]
 * @property {string} language
 * @property {{nameLength: number, codeLength: number}} limits
 *
 * @typedef {object} Checked
 * @property {"checked"} type
 * @property {number} seq
 * @property {Definition} [definition]
 * @property {string} [summary]
 * @property {{name: string, holds?: boolean}[]} [lists]
 * @property {{title: string, words: string[]}[]} [twoLetterWords]
 *
 * @typedef {Hello | Room | SceneMessage | Checked
 *   | {type: "found", room: string, locked?: boolean, playing?: boolean, freeSeats: number}
 *   | {type: "welcome", room: string, device: string, token: string}
 *   | {type: "notice", message: string}
 *   | {type: "ack", seq: number}
 *   | {type: "refused", seq?: number, code: string, message: string}
 *   | {type: "bye", code: string, message: string}} Message
 *
 * @typedef {(type: string, fields?: object) => number} Send gives the seq, or 0 while offline
 * @typedef {{room: Room, me: Device, send: Send}} Visit what a paired page knows and can do
 */

export {};
