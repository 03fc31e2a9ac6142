// The dialog that rises from the bottom of the screen, for a card, its moves, or a warning.

/** @import {Child} from "./dom.js" */
import { button, byId, element } from "./dom.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
sheet.addEventListener("click", (event) => {
  if (event.target === sheet) sheet.close();
});

/**
 * @param {string} title
 * @param {Child[]} contents
 * @param {string} wayOut
 */
export function openSheet(title, contents, wayOut = "Close") {
  const heading = element("h2", { id: "sheet-title", tabindex: "-1", dir: "auto" }, title);
  sheet.replaceChildren(
    element("div", {}, heading, ...contents, button("close", closeSheet, { class: "way-out" }, wayOut)),
  );
  if (!sheet.open) sheet.showModal();
  heading.focus();
}

export function closeSheet() {
  sheet.close();
}
