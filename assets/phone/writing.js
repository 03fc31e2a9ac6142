// Quick cards, written while waiting for a game. The server tells this page only of its own.

/** @import {CardForm, Writing} from "./types.js" */
import { button, byId, element, fill, setText } from "./dom.js";

export class CardWriter {
  /** @type {Writing | null} */
  #writing = null;
  #kind = "";
  /** @type {Map<string, string[]>} What is typed into each kind of form. */
  #typed = new Map();
  /** @type {{number: number, kind: string, texts: string[]} | null} The last card, in case it is refused. */
  #sent = null;
  #send;

  /** @param {(type: string, fields: object) => number} send */
  constructor(send) {
    this.#send = send;
    byId("card-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add();
    });
  }

  /** @param {Writing | null} writing */
  show(writing) {
    const [before, now] = [this.#writing?.cards.length, writing?.cards.length];
    this.#writing = writing;
    byId("writing").hidden = !writing;
    if (!writing) return;
    if (before !== undefined && now !== before && byId("card-status").className !== "warning") {
      this.#say(`${Number(now) > before ? "Added" : "Removed"}. You have ${now} of ${writing.most}.`, false);
    }
    this.#showForm();
    fill(byId("own-cards"), writing.cards, () =>
      writing.cards.map(({ id, text }) => {
        const remove = () => {
          this.#send("remove-card", { id });
          this.#say("", false);
          byId("writing-heading").focus({ preventScroll: true });
        };
        const words = element("span", { dir: "auto" }, text);
        return element("li", {}, words, button(id, remove, { "aria-label": `Remove ${text}` }, "Remove"));
      }),
    );
  }

  /**
   * Puts a refused card back in its form.
   * @param {number} number
   * @param {string} text
   * @returns {boolean} Whether the refusal was of a card.
   */
  refuse(number, text) {
    if (this.#sent?.number !== number || !this.#writing) return false;
    this.#kind = this.#sent.kind;
    this.#typed.set(this.#kind, this.#sent.texts);
    this.#showForm();
    this.#say(text, true);
    return true;
  }

  #showForm() {
    const forms = this.#writing?.forms ?? [];
    const form = forms.find(({ kind }) => kind === this.#kind) ?? forms[0];
    if (!form) return;
    this.#kind = form.kind;
    fill(byId("card-kinds"), form.kind, () => forms.map((each) => this.#kindButton(each)));
    setText(byId("card-about"), form.about);
    fill(byId("card-blanks"), form, () =>
      form.blanks.flatMap(({ label, example }, index) => [
        element("label", { for: `blank-${index}` }, label),
        this.#input(index, example, index + 1 === form.blanks.length),
      ]),
    );
    for (const [index, input] of inputs().entries()) {
      const text = this.#typed.get(form.kind)?.[index] ?? "";
      if (input.value !== text) input.value = text;
    }
  }

  /** @param {CardForm} form */
  #kindButton({ kind, title }) {
    const chosen = kind === this.#kind;
    const choose = () => {
      this.#kind = kind;
      this.#say("", false);
      this.#showForm();
    };
    return button(kind, choose, { class: chosen && "primary", "aria-pressed": String(chosen) }, title);
  }

  /**
   * `maxlength` counts an emoji as two or more, so it holds only the limit of a message.
   * @param {number} index
   * @param {string} example
   * @param {boolean} last
   */
  #input(index, example, last) {
    const input = element("input", {
      id: `blank-${index}`,
      placeholder: example,
      maxlength: "400",
      autocomplete: "off",
      enterkeyhint: last ? "send" : "next",
      dir: "auto",
    });
    input.addEventListener("input", () => this.#typed.set(this.#kind, typedTexts()));
    return input;
  }

  /** Goes on to the first empty blank, if there is one. */
  #add() {
    const empty = inputs().find((input) => !input.value.trim());
    if (!empty) {
      const [kind, texts] = [this.#kind, typedTexts()];
      this.#sent = { number: this.#send("add-card", { kind, texts }), kind, texts };
      this.#typed.delete(kind);
      this.#say("", false);
      this.#showForm();
    }
    (empty ?? inputs()[0])?.focus();
  }

  /**
   * @param {string} text
   * @param {boolean} refused
   */
  #say(text, refused) {
    setText(byId("card-status"), text);
    byId("card-status").className = refused ? "warning" : "";
    if (refused) byId("card-status").scrollIntoView({ block: "nearest" });
  }
}

function inputs() {
  return [...byId("card-blanks").querySelectorAll("input")];
}

function typedTexts() {
  return inputs().map((input) => input.value);
}
