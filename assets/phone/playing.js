// The page during a game. It draws whatever decision it is sent, and knows no rules.

/** @import {Area, LogEntry, Move, Picture, Question, Send, Turn} from "./types.js" */
import { answerForm } from "./answer.js";
import { button, byId, element, fill, setText } from "./dom.js";
import { shownPicture } from "./ink.js";
import { draftFor, keepDraft } from "./memory.js";
import { moveButton, moveControls } from "./moves.js";
import { SketchPad } from "./pad.js";
import { closeSheet } from "./sheet.js";
import { areaSections, logList, newEntries } from "./table.js";

/** The next decision is not shown sooner than this after a tap, so that a double tap cannot act in it. */
const DOUBLE_TAP_MS = 350;
const MOST_ANNOUNCEMENTS = 20;
const TABS = ["play", "table", "log"];

export class Playing {
  /** @type {Turn | null} */
  #turn = null;
  /** @type {Area[]} */
  #areas = [];
  /** @type {LogEntry[] | null} */
  #log = null;
  /** @type {string | null} */
  #shownQuestion = null;
  /** The number of the submission that is on its way, if one is. */
  #submitted = 0;
  #submittedAt = 0;
  /** How many drawings are on show. */
  #pictures = 0;
  #send;
  #refuse;

  /**
   * @param {(type: string, fields: object) => number} send
   * @param {(text: string) => void} refuse
   */
  constructor(send, refuse) {
    this.#send = send;
    this.#refuse = refuse;
    for (const tab of TABS) tabButton(tab).addEventListener("click", () => showTab(tab));
    byId("undo").addEventListener("click", () => this.#undo());
    byId("ask-hint").addEventListener("click", () => this.#askForHint());
  }

  /** @param {Turn} turn */
  setTurn(turn) {
    this.#turn = turn;
    this.#draw();
  }

  /** @param {Area[]} areas */
  setTable(areas) {
    this.#areas = areas;
    fill(byId("table"), areas, () => areaSections(areas));
    this.#draw();
  }

  /** @param {LogEntry[]} entries */
  setLog(entries) {
    for (const { text } of this.#log ? newEntries(entries, this.#log) : []) announce(text);
    this.#log = entries;
    fill(byId("log"), entries, () => logList(entries));
  }

  /** @param {Picture[]} pictures */
  setPictures(pictures) {
    fill(byId("pictures"), pictures, () => pictures.map(shownPicture));
    if (pictures.length === this.#pictures) return;
    this.#pictures = pictures.length;
    this.#draw();
  }

  /** @param {number} number */
  acknowledge(number) {
    if (this.#submitted && number >= this.#submitted) {
      const done = () => {
        this.#submitted = 0;
        this.#draw();
      };
      setTimeout(done, this.#submittedAt + DOUBLE_TAP_MS - Date.now());
    }
  }

  /** The phone no longer has a seat in a game. */
  clear() {
    this.#turn = this.#log = this.#shownQuestion = null;
    document.body.classList.remove("asked", "drawing", "guessing");
    this.#submitted = 0;
    closeSheet();
  }

  #draw() {
    const turn = this.#turn;
    byId("play").ariaBusy = String(this.#submitted > 0);
    for (const each of byId("play").querySelectorAll("button")) each.disabled = this.#submitted > 0;
    if (!turn || this.#submitted) return;
    const { question } = turn;
    const words = question?.prompt ?? turn.status;
    setText(byId("prompt"), turn.paused ? `Paused. ${words}` : words);
    document.body.classList.toggle("asked", question !== null || turn.go_on !== "");
    document.body.classList.toggle("drawing", Boolean(question?.pad));
    document.body.classList.toggle("guessing", Boolean(question?.answer) && this.#pictures === 1);
    byId("play").inert = turn.paused;
    byId("undo").ariaDisabled = String(turn.undo_refusal !== "");
    byId("ask-hint").ariaDisabled = String(question?.hint_refusal !== "");
    const typing = document.activeElement?.id === "answer-text";
    this.#drawInputs(question);
    this.#drawMoves(turn);
    if ((question?.id ?? null) !== this.#shownQuestion) this.#questionChanged(question, typing);
  }

  /** @param {Question | null} question */
  #drawInputs(question) {
    const actions = {
      /** @type {Send} */
      send: (type, fields) => this.#send(type, { decision: question?.id, ...fields }),
      /** @type {Send} */
      submit: (type, fields) => this.#submit(type, { decision: question?.id, ...fields }),
      refuse: this.#refuse,
    };
    const { id, answer, pad } = question ?? {};
    fill(byId("answer"), answer ? id : null, () =>
      question && answer ? answerForm(question, answer, actions) : [],
    );
    fill(byId("pad"), pad ? id : null, () =>
      question && pad ? new SketchPad(question, pad, actions).elements() : [],
    );
  }

  /** @param {Turn} turn */
  #drawMoves({ question, hint, go_on }) {
    const make = (/** @type {Move} */ move) =>
      this.#submit("make-move", { decision: question?.id, move: move.id });
    const goOn = () => this.#submit("go-on", { id: go_on });
    fill(byId("moves"), [question?.id, question?.moves, question?.groups, go_on], () => [
      go_on !== "" && button("go-on", goOn, { class: "move primary" }, "Continue"),
      ...(question ? moveControls(question, make) : []),
    ]);
    fill(byId("hint"), [question?.id, hint], () => {
      if (hint) announce(`Hint: ${hint.move?.label ?? ""}. ${hint.text}`);
      const doIt = hint?.move && moveButton(hint.move, make, `Do it: ${hint.move.label}`);
      return hint ? [element("p", { dir: "auto" }, hint.text), doIt ?? null] : [];
    });
    const legal = (question?.moves ?? []).filter((move) => !move.refusal);
    const playable = [...(question?.groups ?? []), ...legal].flatMap(({ card }) =>
      card ? [card.picture] : [],
    );
    // What is in play comes before the moves, but must not push an answer box or a pad off the screen.
    const current = this.#areas.filter((area) => area.current);
    const [above, below] = question?.answer || question?.pad ? [[], current] : [current, []];
    const own = [...below, ...this.#areas.filter((area) => area.own)];
    fill(byId("in-play"), above, () => areaSections(above));
    fill(byId("hand"), [own, playable], () => areaSections(own, new Set(playable)));
  }

  /**
   * @param {Question | null} question
   * @param {boolean} typing Whether the last question's answer box had the focus.
   */
  #questionChanged(question, typing) {
    const wasAsked = this.#shownQuestion !== null;
    this.#shownQuestion = question?.id ?? null;
    if (wasAsked || question) closeSheet();
    if (!question) return;
    keepDraft(draftFor(question));
    showTab("play");
    if (typing && question.answer && !question.answer.buzzer) {
      byId("answer-text").focus(); // The keyboard stays up for the next guess.
      announce(question.prompt);
      return;
    }
    byId("prompt").blur(); // A screen reader reads it only when the focus arrives.
    byId("prompt").focus({ preventScroll: true });
    if (!wasAsked) {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
      if (!matchMedia("(prefers-reduced-motion)").matches)
        byId("prompt").animate({ backgroundColor: ["#e3bc6b66", "transparent"] }, 700);
    }
  }

  /**
   * @param {string} type
   * @param {object} fields
   */
  #submit(type, fields) {
    if (this.#submitted) return;
    this.#refuse("");
    this.#submitted = this.#send(type, fields);
    this.#submittedAt = Date.now();
    this.#draw();
  }

  #undo() {
    if (this.#turn?.undo_refusal) this.#refuse(this.#turn.undo_refusal);
    else if (this.#turn) this.#submit("undo", { id: this.#turn.undo });
  }

  #askForHint() {
    const question = this.#turn?.question;
    if (!question || question.hint_refusal) {
      this.#refuse(question?.hint_refusal ?? "There is no decision to give a hint on.");
      return;
    }
    showTab("play");
    this.#send("ask-hint", { decision: question.id });
  }
}

/** @param {string} tab */
function tabButton(tab) {
  return /** @type {HTMLElement} */ (document.querySelector(`[data-tab="${tab}"]`));
}

/** @param {string} chosen */
function showTab(chosen) {
  for (const tab of TABS) {
    byId(tab).hidden = tab !== chosen;
    tabButton(tab).ariaPressed = String(tab === chosen);
  }
  scrollTo(0, 0);
}

/** @param {string} text */
function announce(text) {
  const region = byId("announcements");
  region.append(element("p", {}, text));
  if (region.children.length > MOST_ANNOUNCEMENTS) region.firstChild?.remove();
}
