// The sketch pad. A live drawing is sent as it is made, and any other is handed in whole.

/** @import {Pad, Question, Send, Strokes} from "./types.js" */
import { button, element } from "./dom.js";
import { paint, paper } from "./ink.js";
import { draftFor, keepDraft } from "./memory.js";

const REPORT_MS = 35;
const LEAST_STEP = 3;

export class SketchPad {
  /** @type {Strokes} */
  #strokes;
  /** @type {number | null} */
  #pointer = null;
  #unsent = 0;
  #reporting = 0;
  #startedAt = 0;
  #canvas = paper("Your drawing");
  #pad;
  #draft;
  #actions;

  /**
   * @param {Question} question
   * @param {Pad} pad
   * @param {{send: Send, submit: Send, refuse: (text: string) => void}} actions
   */
  constructor(question, pad, actions) {
    this.#pad = pad;
    this.#actions = actions;
    this.#draft = draftFor(question);
    this.#strokes = pad.hand_in ? (this.#draft.strokes ?? []) : structuredClone(pad.strokes);
    const lastTick = this.#strokes.at(-1)?.at(-1)?.[2] ?? 0;
    this.#startedAt = Date.now() - lastTick * pad.tick_seconds * 1000;
    this.#canvas.addEventListener("pointerdown", (event) => this.#down(event));
    this.#canvas.addEventListener("pointermove", (event) => this.#move(event));
    for (const name of ["pointerup", "pointercancel"]) this.#canvas.addEventListener(name, () => this.#up());
    paint(this.#canvas, this.#strokes, pad.edge);
  }

  elements() {
    const handIn = () => this.#actions.submit("hand-in", { strokes: this.#strokes });
    const tools = element(
      "div",
      { class: "row" },
      button(
        "undo-stroke",
        () => this.#takeBack(this.#strokes.slice(0, -1), "undo-stroke"),
        {},
        "Undo stroke",
      ),
      button("clear", () => this.#takeBack([], "clear-paper"), {}, "Clear"),
      this.#pad.hand_in !== "" && button("hand-in", handIn, { class: "primary" }, this.#pad.hand_in),
    );
    return [this.#canvas, tools];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (this.#pointer !== null) return;
    if (this.#strokes.length === 0) this.#startedAt = Date.now();
    if (this.#strokes.length >= this.#pad.most_strokes || this.#isDry()) {
      this.#actions.refuse("There is no more ink or time.");
      return;
    }
    this.#pointer = event.pointerId;
    this.#canvas.setPointerCapture(event.pointerId);
    this.#strokes.push([]);
    this.#move(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const stroke = this.#strokes.at(-1);
    if (event.pointerId !== this.#pointer || !stroke) return;
    const box = this.#canvas.getBoundingClientRect();
    const { edge } = this.#pad;
    const onPaper = (/** @type {number} */ share) => Math.round(Math.min(1, Math.max(0, share)) * edge);
    const [x, y] = [
      onPaper((event.clientX - box.left) / box.width),
      onPaper((event.clientY - box.top) / box.height),
    ];
    const last = stroke.at(-1);
    if (last && (this.#isDry() || Math.hypot(x - last[0], y - last[1]) < LEAST_STEP)) return;
    stroke.push([x, y, this.#tick()]);
    this.#unsent += 1;
    this.#reporting ||= setTimeout(() => this.#report(), REPORT_MS);
    paint(this.#canvas, this.#strokes, edge);
  }

  #up() {
    this.#pointer = null;
    this.#report();
  }

  #report() {
    clearTimeout(this.#reporting);
    const stroke = this.#strokes.at(-1);
    if (this.#pad.hand_in) {
      keepDraft({ ...this.#draft, strokes: this.#strokes });
    } else if (stroke && this.#unsent > 0) {
      const points = stroke.slice(-this.#unsent).map(([x, y]) => [x, y]);
      this.#actions.send("ink", { points, joined: this.#unsent < stroke.length });
    }
    this.#unsent = this.#reporting = 0;
  }

  /**
   * @param {Strokes} rest
   * @param {string} message
   */
  #takeBack(rest, message) {
    this.#up();
    if (this.#strokes.length > 0 && !this.#pad.hand_in) this.#actions.send(message);
    this.#strokes = rest;
    this.#report();
    paint(this.#canvas, rest, this.#pad.edge);
  }

  #tick() {
    return Math.floor((Date.now() - this.#startedAt) / 1000 / this.#pad.tick_seconds);
  }

  #isDry() {
    const { deadline, most_points } = this.#pad;
    const points = this.#strokes.reduce((sum, stroke) => sum + stroke.length, 0);
    return points >= most_points || (deadline !== null && this.#tick() >= deadline);
  }
}
