/**
 * The messages that the server sends. They mirror game/phones/outgoing.py.
 *
 * @typedef {[number, number, number]} Point It is x, y and the tick at which it was drawn.
 * @typedef {{colour: string, width: string}} Nib
 * @typedef {{points: Point[], nib: Partial<Nib>}} Stroke
 * @typedef {object} Palette
 * @property {Record<string, string>} colours
 * @property {Record<string, number>} pen_widths
 * @property {Record<string, number>} eraser_widths
 * @typedef {{title: string, text: string, picture: string, flavour: string}} Card
 * @typedef {object} Move
 * @property {string} id
 * @property {string} label
 * @property {string} detail
 * @property {boolean} primary
 * @property {string} warning
 * @property {string} refusal
 * @property {Card | null} card
 * @typedef {{name: string, card: Card | null, moves: Move[]}} MoveGroup
 * @typedef {{label: string, tip: string, refusal: string}} AnswerButton
 * @typedef {{label: string, longest: number, buttons: AnswerButton[], buzzer: string}} AnswerBox
 * @typedef {object} Pad
 * @property {Palette} palette
 * @property {number} edge
 * @property {number} most_strokes
 * @property {number} most_points
 * @property {Stroke[]} strokes
 * @property {string} hand_in
 * @property {number} tick_seconds
 * @property {number | null} deadline
 * @typedef {object} Question
 * @property {string} id
 * @property {string} prompt
 * @property {Move[]} moves
 * @property {MoveGroup[]} groups
 * @property {AnswerBox | null} answer
 * @property {Pad | null} pad
 * @property {string} hint_refusal
 * @typedef {{text: string, move: Move | null}} Hint
 * @typedef {object} Turn
 * @property {"turn"} type
 * @property {Question | null} question
 * @property {string} status
 * @property {boolean} paused
 * @property {string} undo
 * @property {string} undo_refusal
 * @property {string} go_on
 * @property {Hint | null} hint
 * @typedef {{name: string, colour: string, holder: string, free: boolean}} SeatChoice
 * @typedef {{kind: string, title: string, about: string, blanks: {label: string, example: string}[]}} CardForm
 * @typedef {{forms: CardForm[], cards: {id: string, text: string}[], most: number}} Writing
 * @typedef {object} Lobby
 * @property {"lobby"} type
 * @property {"admission" | "choosing" | "requested" | "seated" | "playing"} stage
 * @property {string} title
 * @property {SeatChoice[]} seats
 * @property {boolean} can_add
 * @property {number | null} seat
 * @property {Writing | null} writing
 * @typedef {{caption: string, palette: Palette, edge: number, strokes: Stroke[]}} Picture
 * @typedef {{title: string, items: {text: string, card: Card | null}[], own: boolean, current: boolean}} Area
 * @typedef {{text: string, heading: boolean}} LogEntry
 * @typedef {{type: "clock", seconds: number | null, running: boolean, seconds_to_type: number | null}} Clock
 * @typedef {Turn | Lobby | Clock
 *   | {type: "welcome", token: string, version: string}
 *   | {type: "refused", text: string, forget: boolean}
 *   | {type: "pong"}
 *   | {type: "done", number: number}
 *   | {type: "refusal", number: number, text: string}
 *   | {type: "pictures", pictures: Picture[]}
 *   | {type: "table", areas: Area[]}
 *   | {type: "log", entries: LogEntry[]}} Message
 * @typedef {(type: string, fields?: object) => void} Send Sends a message about the open decision.
 */

export {};
