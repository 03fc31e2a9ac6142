// Paints strokes as SVG, which is sharp at any size.

/** @import {Nib, Palette, Picture, Stroke} from "./types.js" */
import { curveThrough } from "./curves.js";
import { element, shape } from "./dom.js";

export const ERASER = "eraser";
/** How much wider a lone dot is than a fine line. */
const DOT = 1.4;

/**
 * @param {string} label
 * @param {{palette: Palette, edge: number, strokes: Stroke[]}} drawing
 */
export function paper(label, { palette, edge, strokes }) {
  const side = String(edge);
  return shape(
    "svg",
    { class: "paper", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": label },
    shape("rect", { width: side, height: side, fill: palette.colours[ERASER] ?? "" }),
    ...strokes.map((stroke) => line(stroke, palette)),
  );
}

/**
 * @param {Stroke} stroke
 * @param {Palette} palette
 */
export function line({ points, nib }, palette) {
  const plain = plainNib(palette);
  const { colour, width } = { ...plain, ...nib };
  const diameter = (colour === ERASER ? palette.eraser_widths : palette.pen_widths)[width] ?? 1;
  const isFineDot = points.length === 1 && width === plain.width && colour !== ERASER;
  return shape("path", {
    d: curveThrough(points),
    stroke: palette.colours[colour] ?? "",
    "stroke-width": String(isFineDot ? diameter * DOT : diameter),
  });
}

/**
 * @param {Palette} palette
 * @returns {Nib}
 */
export function plainNib({ colours, pen_widths }) {
  return { colour: Object.keys(colours)[0] ?? "", width: Object.keys(pen_widths)[0] ?? "" };
}

/** @param {Picture} picture */
export function shownPicture(picture) {
  const { caption } = picture;
  return element(
    "figure",
    {},
    paper(`A drawing. ${caption}`, picture),
    element("figcaption", { dir: "auto" }, caption),
  );
}
