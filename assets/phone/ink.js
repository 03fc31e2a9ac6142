// Paints strokes on a canvas.

/** @import {Picture, Strokes} from "./types.js" */
import { element } from "./dom.js";

const PIXELS = 800;
const INK = "#33230f";
const LINE_WIDTH = 9;

/** @param {string} label */
export function paper(label) {
  return element("canvas", {
    class: "paper",
    width: `${PIXELS}`,
    height: `${PIXELS}`,
    role: "img",
    "aria-label": label,
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Strokes} strokes
 * @param {number} edge The largest coordinate.
 */
export function paint(canvas, strokes, edge) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = PIXELS / edge;
  pen.clearRect(0, 0, PIXELS, PIXELS);
  Object.assign(pen, { strokeStyle: INK, lineWidth: LINE_WIDTH, lineCap: "round", lineJoin: "round" });
  for (const stroke of strokes) {
    pen.beginPath();
    stroke.forEach(([x, y], index) => {
      const [nextX, nextY] = stroke[index + 1] ?? [x + 0.01, y];
      pen.quadraticCurveTo(x * scale, y * scale, ((x + nextX) / 2) * scale, ((y + nextY) / 2) * scale);
    });
    pen.stroke();
  }
}

/** @param {Picture} picture */
export function shownPicture({ caption, edge, strokes }) {
  const canvas = paper(`A drawing. ${caption}`);
  paint(canvas, strokes, edge);
  return element("figure", {}, canvas, element("figcaption", { dir: "auto" }, caption));
}
