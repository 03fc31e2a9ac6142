// The sketch pad. A live drawing is sent as it is made, and any other is handed in whole.

/** @import {Pad, Question, Send, Stroke} from "./types.js" */
import { button, element } from "./dom.js";
import { line, paper } from "./ink.js";
import { draftFor, keepDraft } from "./memory.js";
import { NibChooser } from "./nibs.js";

/** Each report is a step of the match, and other screens show ink only a few times a second. */
const REPORT_MS = 100;
const LEAST_STEP = 3;

export class SketchPad {
  /** @type {Stroke[]} */
  #strokes;
  /** @type {number | null} */
  #pointer = null;
  #unsent = 0;
  #reporting = 0;
  #startedAt = 0;
  #paper;
  #chooser;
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
    const lastTick = this.#strokes.at(-1)?.points.at(-1)?.[2] ?? 0;
    this.#startedAt = Date.now() - lastTick * pad.tick_seconds * 1000;
    this.#chooser = new NibChooser(pad.palette);
    this.#paper = paper("Your drawing", { ...pad, strokes: this.#strokes });
    // A browser moves a touch to a button that is close by, unless what it landed on takes clicks too.
    this.#paper.addEventListener("click", () => {});
    this.#paper.addEventListener("pointerdown", (event) => this.#down(event));
    this.#paper.addEventListener("pointermove", (event) => this.#move(event));
    this.#paper.addEventListener("lostpointercapture", (event) => {
      if (event.pointerId === this.#pointer) this.#up();
    });
  }

  elements() {
    const handIn = () => this.#actions.submit("hand-in", { strokes: this.#strokes });
    const undo = () => this.#takeBack(this.#strokes.length - 1, "undo-stroke");
    const tools = element(
      "div",
      { class: "tools" },
      this.#chooser.widths,
      button("undo-stroke", undo, { "aria-label": "Undo stroke" }, "Undo"),
      button("clear", () => this.#takeBack(0, "clear-paper"), {}, "Clear"),
    );
    return [
      this.#paper,
      this.#chooser.colours,
      tools,
      this.#pad.hand_in !== "" && button("hand-in", handIn, { class: "primary" }, this.#pad.hand_in),
    ];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (this.#pointer !== null || event.button !== 0) return;
    if (this.#strokes.length === 0) this.#startedAt = Date.now();
    if (this.#strokes.length >= this.#pad.most_strokes || this.#isDry()) {
      this.#actions.refuse("There is no more ink or time.");
      return;
    }
    this.#pointer = event.pointerId;
    this.#paper.setPointerCapture(event.pointerId);
    this.#strokes.push({ points: [], nib: this.#chooser.nib });
    this.#move(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const stroke = this.#strokes.at(-1);
    if (event.pointerId !== this.#pointer || !stroke) return;
    const box = this.#paper.getBoundingClientRect();
    const onPaper = (/** @type {number} */ share) =>
      Math.round(Math.min(1, Math.max(0, share)) * this.#pad.edge);
    const [x, y] = [
      onPaper((event.clientX - box.left) / box.width),
      onPaper((event.clientY - box.top) / box.height),
    ];
    const last = stroke.points.at(-1);
    if (last && (this.#isDry() || Math.hypot(x - last[0], y - last[1]) < LEAST_STEP)) return;
    stroke.points.push([x, y, this.#tick()]);
    this.#unsent += 1;
    this.#reporting ||= setTimeout(() => this.#report(), REPORT_MS);
    if (last) this.#paper.lastChild?.remove();
    this.#paper.append(line(stroke, this.#pad.palette));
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
      const points = stroke.points.slice(-this.#unsent).map(([x, y]) => [x, y]);
      this.#actions.send("ink", { points, joined: this.#unsent < stroke.points.length, nib: stroke.nib });
    }
    this.#unsent = this.#reporting = 0;
  }

  /**
   * @param {number} kept How many strokes stay.
   * @param {string} message
   */
  #takeBack(kept, message) {
    this.#up();
    if (this.#strokes.length > 0 && !this.#pad.hand_in) this.#actions.send(message);
    for (const _ of this.#strokes.splice(kept)) this.#paper.lastChild?.remove();
    this.#report();
  }

  #tick() {
    return Math.floor((Date.now() - this.#startedAt) / 1000 / this.#pad.tick_seconds);
  }

  #isDry() {
    const { deadline, most_points } = this.#pad;
    const points = this.#strokes.reduce((sum, stroke) => sum + stroke.points.length, 0);
    return points >= most_points || (deadline !== null && this.#tick() >= deadline);
  }
}
