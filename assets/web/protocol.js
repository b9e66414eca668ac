// The types of what the server sends and takes. `src/web/protocol.rs` and `body.rs` write them.

/**
 * @typedef {string | {bold: Span[]} | {italic: Span[]} | {underlined: Span[]} | {struck: Span[]}
 *   | {spoiler: Span[]} | {code: string} | {monospace: string} | {person: number}
 *   | {channel: number} | {url: string, label?: string} | {countdown: number, language?: string}
 *   | {date: number} | {time: number} | {role: string}} Span
 * @typedef {{style: string, spans: Span[]}} Block
 * @typedef {{id: string, label: string, style: string, isEnabled: boolean, isSquare: boolean,
 *   key?: string, area?: Area, line?: number}} Button `key` is the key that presses it. `area` is its
 *   card in the picture, and `line` the block of the text that stands for it.
 * @typedef {[number, number, number, number]} Area Left, top, width and height, in per cent.
 * @typedef {{buttons: Button[], prompt?: string}} Row A row with a prompt is a menu.
 */

/**
 * @typedef {object} Hotspot
 * @property {string} label
 * @property {Area} area
 * @property {boolean} canTap
 * @property {number[] | null} targets For a piece that can be picked up, the hotspots to mark.
 */

/**
 * @typedef {object} Attachment
 * @property {number} id
 * @property {string} name
 * @property {string | null} alt
 * @property {[number, number] | null} size Null unless it is a picture.
 * @property {Area | null} [boardArea] The board without its crowd.
 * @property {string} layout Differs whenever a tap would mean something else.
 * @property {Hotspot[]} hotspots Empty unless it is a board.
 */

/**
 * @typedef {{name: string, emoji: string, person: number | null, isToMove: boolean,
 *   isAtTop: boolean, timeLeft?: number, runsOutAt?: number}} Seat
 * @typedef {{isRunning: boolean, players: number[], toMove: number | null, hasHints: boolean,
 *   id?: number, moves?: number, seats?: Seat[], summary?: Block[], cheers?: [number, string][],
 *   hasTakebacks?: boolean, takesStakes?: boolean, isQuiet?: boolean}} Table Earlier versions stored less.
 * @typedef {{emoji: string, label: string, people: number[], dueAt: number | null}} Pin
 * @typedef {object} Body A person's has only the first three.
 * @property {string} [said]
 * @property {boolean} [isEdited]
 * @property {Block[]} [blocks]
 * @property {Attachment | null} [file]
 * @property {Attachment} [turned] The same board from the other side.
 * @property {Row[]} [rows]
 * @property {number[]} [pings]
 * @property {boolean} [pingsEveryone]
 * @property {Table | null} [table]
 * @property {Pin} [pin]
 * @property {boolean} [isGreeting] It is a newcomer's first.
 * @property {number} [expiresAt]
 * @property {{table: number, moves?: number}} [position] It holds only while that game runs, and stands there.
 */

/**
 * @typedef {object} Message
 * @property {number} id Rises with time.
 * @property {number} channel
 * @property {number} at
 * @property {number | null} author Null for the bot.
 * @property {number | null} asker Whose command or press the bot answers.
 * @property {boolean} isPrivate
 * @property {number | null} replyTo
 * @property {Body} body
 */

/**
 * @typedef {{id: number, name: string | null}} Channel
 * @typedef {{id: number, name: string, isHost: boolean, isHere: boolean}} Person
 * @typedef {{value: string, label: string, spellings?: string[]}} Choice
 * @typedef {{address: string, code: string | null}} Link The code is lines of `#` and spaces.
 * @typedef {{id: number, name: string | null, since: number | null, isThis: boolean}} Device
 * @typedef {{refusal?: string, option?: string, reason?: Block[], completions?: Choice[],
 *   link?: Link, devices?: Device[]}} Reply
 * @typedef {{type: "snapshot", version: string, now: number, channel: number, channels: Channel[],
 *   people: Person[], messages: Message[]}} Snapshot Its messages come before it, as history.
 * @typedef {Snapshot
 *   | {type: "message", message: Message}
 *   | {type: "deleted", message: number}
 *   | {type: "channels", channels: Channel[]}
 *   | {type: "person", person: Person}
 *   | {type: "left", person: number}} Change
 * @typedef {Change
 *   | {type: "heartbeat", now: number}
 *   | {type: "history", messages: Message[]}
 *   | {type: "done", number: number} & Reply
 *   | {type: "closing", reason: string, isFinal: boolean}} Update
 */

/**
 * @typedef {{type: "open", channel: number}
 *   | {type: "say", channel: number, text: string, replyTo: number | null, board: number | null}
 *   | {type: "edit", message: number, text: string}
 *   | {type: "delete", message: number}
 *   | {type: "react", message: number, emoji: string}
 *   | {type: "unreact", message: number}
 *   | {type: "command", channel: number, name: string, options: Record<string, string>, focused?: string}
 *   | {type: "press", message: number, button: string}
 *   | {type: "tap", message: number, layout: string, from: number | null, to: number}
 *   | {type: "language", language: string}
 *   | {type: "invitation", renew: boolean}
 *   | {type: "renewHostLink" | "signInLink" | "devices"}
 *   | {type: "signOut", device: number}
 *   | {type: "remove", person: number}} Request
 */

/**
 * @typedef {object} Option
 * @property {string} name In English, as the server takes it.
 * @property {string} label Its name in the reader's language.
 * @property {string[]} spellings Its names in every language.
 * @property {string} about
 * @property {boolean} isRequired
 * @property {"text" | "autocompleted" | "choice" | "number" | "switch" | "person" | "channel"} kind
 * @property {Choice[]} [choices]
 * @property {number} [min]
 * @property {number} [max]
 */

/**
 * @typedef {Pick<Option, "name" | "label" | "spellings" | "about"> & {options: Option[]}} Command
 * @typedef {object} Setup
 * @property {string} version
 * @property {number} me
 * @property {boolean} isHost
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {Command[]} commands
 * @property {string[]} gateNames What the main channel is called, in every language.
 * @property {string[]} cheers
 * @property {number} requestBytes
 * @property {string} tooLong The refusal of a larger request.
 * @property {boolean} isShared Whether the invitation works on other machines.
 */

export {};
