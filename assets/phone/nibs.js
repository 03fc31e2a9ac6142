// The buttons that choose the pad's colour and width, or its eraser.

/** @import {Nib, Palette} from "./types.js" */
import { button, element, fill, shape } from "./dom.js";
import { ERASER, plainNib } from "./ink.js";

const SAMPLE_WIDTHS = ["2.5", "7", "14"];

export class NibChooser {
  /** @type {Nib} */
  nib;
  colours = element("div", { class: "colours", role: "group", "aria-label": "Colour" });
  widths = element("div", { class: "widths", role: "group", "aria-label": "Width" });
  #palette;

  /** @param {Palette} palette */
  constructor(palette) {
    this.#palette = palette;
    this.nib = plainNib(palette);
    this.#draw();
  }

  #draw() {
    const { colours, pen_widths } = this.#palette;
    const { colour, width } = this.nib;
    fill(this.colours, this.nib, () =>
      Object.keys(colours).map((name) => this.#choice(name, { colour: name, width }, this.#swatch(name))),
    );
    fill(this.widths, this.nib, () =>
      Object.keys(pen_widths).map((name, index) =>
        this.#choice(name, { colour, width: name }, this.#sample(SAMPLE_WIDTHS[index] ?? "")),
      ),
    );
  }

  /**
   * @param {string} name
   * @param {Nib} nib
   * @param {SVGElement[]} shapes
   */
  #choice(name, nib, shapes) {
    const choose = () => {
      this.nib = nib;
      this.#draw();
    };
    const chosen = nib.colour === this.nib.colour && nib.width === this.nib.width;
    const icon = shape("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, ...shapes);
    return button(name, choose, { class: "nib", "aria-label": name, "aria-pressed": String(chosen) }, icon);
  }

  /** @param {string} colour */
  #swatch(colour) {
    if (colour !== ERASER) return [disc(this.#palette.colours[colour] ?? "")];
    const rubber = shape(
      "g",
      { transform: "rotate(-40 20 20)", stroke: "#2b2118", "stroke-width": "1.5" },
      shape("rect", { x: "7", y: "13.5", width: "26", height: "13", rx: "3", fill: "#f29aa8" }),
      shape("rect", { x: "17", y: "13.5", width: "16", height: "13", rx: "1", fill: "#5b8fd6" }),
    );
    return [disc(this.#palette.colours[ERASER] ?? ""), rubber];
  }

  /**
   * A short line as the nib would make it.
   * @param {string} width
   */
  #sample(width) {
    const { colours } = this.#palette;
    const stroke = colours[this.nib.colour] ?? "";
    const ground = this.nib.colour === ERASER ? "#6b5a48" : (colours[ERASER] ?? "");
    return [disc(ground), shape("path", { d: "M14,26 L26,14", stroke, "stroke-width": width })];
  }
}

/** @param {string} fill */
function disc(fill) {
  return shape("circle", { cx: "20", cy: "20", r: "19", fill, stroke: "#c2b49a" });
}
