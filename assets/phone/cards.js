// Card faces. Each comes with its text, for whoever cannot see or read the picture.

/** @import {Card} from "./types.js" */
import { button, element, list } from "./dom.js";
import { openSheet } from "./sheet.js";

const LONGEST_SHORT_CAPTION = 40;

/** @param {Card} card */
export function face(card) {
  return element("img", {
    class: "face",
    src: card.picture,
    alt: "",
    loading: "lazy",
    width: "170",
    height: "238",
  });
}

/** @param {Card} card */
export function enlarged(card) {
  const flavour = card.flavour ? [element("p", { dir: "auto" }, element("i", {}, card.flavour))] : [];
  const words = element("div", {}, element("p", { dir: "auto" }, card.text), ...flavour);
  return element("div", { class: "enlarged" }, face(card), words);
}

/**
 * @param {string} key
 * @param {Card} card
 * @param {string} caption
 * @param {{press?: () => void, lit?: boolean}} options Without `press`, a tap shows the card large.
 */
export function cardButton(key, card, caption, { press, lit = false } = {}) {
  const read = () => openSheet(card.title, [enlarged(card)]);
  const attributes = { class: lit ? "card lit" : "card", "aria-haspopup": "dialog" };
  return button(key, press ?? read, attributes, face(card), element("span", { dir: "auto" }, caption));
}

/**
 * Cards stand side by side, or one to a row if any has much to say.
 * @param {HTMLElement[]} buttons
 */
export function cardList(buttons) {
  const wordy = buttons.some((each) => (each.textContent ?? "").length > LONGEST_SHORT_CAPTION);
  return list(wordy ? "card-rows" : "cards", buttons);
}
