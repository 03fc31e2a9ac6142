// The buzzer and the answer box. They are built once for a question, so that typing is never interrupted.

/** @import {AnswerBox, Question, Send} from "./types.js" */
import { button, element } from "./dom.js";
import { draftFor, keepDraft } from "./memory.js";

const REPORT_MS = 100;

/**
 * @param {Question} question
 * @param {AnswerBox} box
 * @param {{send: Send, submit: Send, refuse: (text: string) => void}} actions
 */
export function answerForm(question, box, { send, submit, refuse }) {
  const draft = draftFor(question);
  const input = element("input", {
    id: "answer-text",
    maxlength: String(box.longest),
    autocomplete: "off",
    autocapitalize: "none",
    enterkeyhint: "send",
    dir: "auto",
  });
  input.value = draft.text ?? "";
  let reporting = 0;

  const report = () => {
    reporting = 0;
    if (!input.isConnected) return;
    if (box.buzzer || input.value.trim()) send("typing", { text: input.value });
    else send("stop-typing");
  };
  /** @param {number} index */
  const answer = (index) => {
    const refusal = box.buttons[index]?.refusal || (input.value.trim() ? "" : "Type something first.");
    if (refusal) return refuse(refusal);
    clearTimeout(reporting);
    reporting = 0;
    keepDraft(null);
    submit("answer", { button: index, text: input.value });
  };

  const buttons = box.buttons.map(({ label, tip }, index) =>
    button(label, () => answer(index), { class: index === 0 && "primary", title: tip || false }, label),
  );
  const label = element("label", { for: "answer-text" }, box.label);
  const form = element("form", {}, label, input, element("div", { class: "row" }, ...buttons));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(0);
  });
  input.addEventListener("input", () => {
    keepDraft({ ...draft, text: input.value });
    reporting ||= setTimeout(report, REPORT_MS);
  });
  // The keyboard takes a moment to rise, and must not end up over the box.
  input.addEventListener("focus", () => setTimeout(() => form.scrollIntoView({ block: "nearest" }), 300));
  if (!box.buzzer || input.value) return [form];

  const buzz = () => {
    buzzer.remove();
    form.hidden = false;
    input.focus();
    report();
  };
  const buzzer = button("buzzer", buzz, { class: "buzzer primary" }, box.buzzer);
  form.hidden = true;
  return [buzzer, form];
}
