// The table in words, the seat's own hand, and the log.

/** @import {Area, LogEntry} from "./types.js" */
import { cardButton, cardList } from "./cards.js";
import { element, list } from "./dom.js";

/**
 * @param {Area[]} areas
 * @param {Set<string>} omitted The pictures of cards that are shown elsewhere.
 */
export function areaSections(areas, omitted = new Set()) {
  return areas.flatMap((area) => {
    const items = area.items.filter(({ card }) => !(card && omitted.has(card.picture)));
    const words = items.filter(({ card }) => !card).map(({ text }) => element("p", { dir: "auto" }, text));
    const cards = items.flatMap(({ text, card }, index) =>
      card ? [cardButton(`${area.title}-${index}`, card, text)] : [],
    );
    const heading = element("h3", { dir: "auto" }, area.title);
    return items.length
      ? [element("div", { class: "area" }, heading, list("facts", words), cardList(cards))]
      : [];
  });
}

/** @param {LogEntry[]} entries */
export function logList(entries) {
  const lines = entries.map(({ text, heading }) =>
    element("p", { class: heading && "heading", dir: "auto" }, text),
  );
  return [element("h3", {}, "The latest first"), list("facts", lines)];
}

/**
 * The entries at the start of `entries` that `before` lacks, the oldest first.
 * @param {LogEntry[]} entries
 * @param {LogEntry[]} before
 */
export function newEntries(entries, before) {
  const compared = before.slice(0, 5);
  const start = entries.findIndex((_, at) =>
    compared.every(({ text }, index) => entries[at + index]?.text === text),
  );
  return entries.slice(0, Math.max(0, start)).reverse();
}
