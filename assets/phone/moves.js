// The moves of a decision: large buttons, and cards or other things that open a list of their own moves.

/** @import {Move, MoveGroup, Question} from "./types.js" */
import { cardButton, cardList, enlarged, face } from "./cards.js";
import { button, element, list } from "./dom.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @typedef {(move: Move) => void} Make */

/**
 * @param {Question} question
 * @param {Make} make
 */
export function moveControls(question, make) {
  const buttons = (/** @type {Move[]} */ moves) => moves.map((move) => moveButton(move, make));
  const openers = (/** @type {MoveGroup[]} */ groups) => groups.map((group) => groupButton(group, make));
  const legal = question.moves.filter((move) => !move.refusal);
  const cards = question.groups.filter((group) => group.card);
  const others = question.groups.filter((group) => !group.card);
  const hand = cardList(openers(cards));
  const playable = cards.some(hasLegalMove);
  return [
    list("buttons", buttons(legal.filter((move) => move.primary))),
    playable && hand,
    list("buttons", buttons(legal.filter((move) => !move.primary))),
    list("chips", openers(others.filter(hasLegalMove))),
    notNow(question.moves, openers(others.filter((group) => !hasLegalMove(group)))),
    !playable && hand,
  ];
}

/**
 * A fatal or wasteful move asks first.
 * @param {Move} move
 * @param {Make} make
 * @param {string} label
 */
export function moveButton(move, make, label = move.label) {
  const confirm = () => {
    closeSheet();
    make(move);
  };
  const ask = () => {
    const yes = button("confirm", confirm, { class: "move danger" }, move.label);
    openSheet("Are you sure?", [element("p", { class: "warning" }, move.warning), yes], "Cancel");
  };
  const { card, detail } = move;
  const words = element(
    "span",
    { dir: "auto" },
    label,
    detail && " ",
    detail && element("small", {}, detail),
  );
  const classes = `move ${move.primary ? "primary" : ""}`;
  return button(
    `move-${move.id}`,
    move.warning ? ask : confirm,
    { class: classes },
    card && face(card),
    words,
  );
}

/**
 * @param {MoveGroup} group
 * @param {Make} make
 */
function groupButton(group, make) {
  const lit = hasLegalMove(group);
  const press = () => {
    const legal = group.moves.filter((move) => !move.refusal);
    const targets = list(
      "buttons targets",
      legal.map((move) => moveButton(move, make)),
    );
    openSheet(group.name, [group.card && enlarged(group.card), targets, notNow(group.moves, [], !lit)]);
  };
  const key = `group-${group.name}`;
  if (group.card) return cardButton(key, group.card, group.name, { press, lit });
  return button(key, press, { class: lit && "lit", "aria-haspopup": "dialog", dir: "auto" }, group.name);
}

/**
 * The refused moves among `moves`, each with its reason.
 * @param {Move[]} moves
 * @param {HTMLElement[]} groups
 * @param {boolean} open
 */
function notNow(moves, groups, open = false) {
  const refused = moves.filter((move) => move.refusal);
  if (refused.length + groups.length === 0) return null;
  const reasons = refused.map(({ label, refusal }) =>
    element("p", {}, label, " ", element("small", {}, refusal)),
  );
  const summary = element("summary", { "data-key": "not-now" }, "Not possible now, and why");
  return element("details", { open: open && "" }, summary, list("reasons", reasons), list("chips", groups));
}

/** @param {MoveGroup} group */
function hasLegalMove(group) {
  return group.moves.some((move) => !move.refusal);
}
