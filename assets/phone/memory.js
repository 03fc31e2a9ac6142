// What the page keeps through a reload: the seat's token, the name, and a half-made answer or drawing.

/** @import {Question, Stroke} from "./types.js" */
/** @typedef {{id: string, prompt: string, text?: string, strokes?: Stroke[]}} Draft */

/** @param {string} name */
export function recall(name) {
  return localStorage.getItem(`firelight-${name}`) ?? "";
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  localStorage.setItem(`firelight-${name}`, value);
}

/**
 * Ids change when Firelight restarts, so a draft also belongs to a question with the same prompt.
 * @param {Question} question
 * @returns {Draft}
 */
export function draftFor(question) {
  /** @type {Partial<Draft>} */
  const draft = JSON.parse(recall("draft") || "{}");
  const same =
    draft.id === question.id || (draft.prompt === question.prompt && !sameRun(draft.id, question.id));
  return { ...(same ? draft : {}), id: question.id, prompt: question.prompt };
}

/** @param {Draft | null} draft */
export function keepDraft(draft) {
  remember("draft", draft ? JSON.stringify(draft) : "");
}

/**
 * @param {string | undefined} id
 * @param {string} other
 */
function sameRun(id, other) {
  return id?.split("-")[0] === other.split("-")[0];
}
