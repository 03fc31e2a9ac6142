// Builds and updates the page. Text is only ever added as text nodes, so nothing that a player wrote is markup.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | false>} attributes
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value);
  }
  made.append(...children.filter((child) => child !== null && child !== false));
  return made;
}

/**
 * An element of SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...SVGElement} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * `key` lets the focus stay on it when it is built again.
 * @param {string} key
 * @param {() => void} press
 * @param {Record<string, string | false>} attributes
 * @param {...Child} children
 */
export function button(key, press, attributes, ...children) {
  const made = element("button", { type: "button", "data-key": key, ...attributes }, ...children);
  made.addEventListener("click", press);
  return made;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Builds a container's children again if `data` has changed, so that a tap is not lost to a needless update.
 * @param {HTMLElement} container
 * @param {unknown} data
 * @param {() => Child[]} build
 */
export function fill(container, data, build) {
  const text = JSON.stringify(data);
  if (shown.get(container) === text) return;
  shown.set(container, text);
  const focused = document.activeElement;
  const key = focused && container.contains(focused) ? focused.getAttribute("data-key") : null;
  container.replaceChildren(...build().filter((child) => child !== null && child !== false));
  const again = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {string} classes
 * @param {HTMLElement[]} items
 */
export function list(classes, items) {
  return (
    items.length > 0 && element("ul", { class: classes }, ...items.map((item) => element("li", {}, item)))
  );
}
