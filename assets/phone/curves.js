// The smooth curve through a stroke's points, as scenes/games/survivor/challenges/curves.py makes it.

/** @import {Point} from "./types.js" */
/** @typedef {[number, number]} Place */

const PASSES = 3;
/** Points are whole numbers, which makes a slow line shake. Each pass moves one by up to this much. */
const ROUNDING_ERROR = 0.4;
const SHARP_TURN = (55 * Math.PI) / 180;

/**
 * The `d` of an SVG path.
 * @param {Point[]} points
 */
export function curveThrough(points) {
  let places = points.map(([x, y]) => /** @type {Place} */ ([x, y]));
  for (let pass = 0; pass < PASSES; pass++) places = withNeighbours(places, steadied);
  return `M${withNeighbours(places, bend).join(" L")}`;
}

/**
 * An end is its own neighbour on both sides, so it stays where it is.
 * @template Result
 * @param {Place[]} places
 * @param {(before: Place, at: Place, after: Place) => Result} make
 */
function withNeighbours(places, make) {
  return places.map((at, index) => {
    const [before, after] = [places[index - 1], places[index + 1]];
    return before && after ? make(before, at, after) : make(at, at, at);
  });
}

/** @type {(before: Place, at: Place, after: Place) => Place} */
function steadied(before, at, after) {
  return toward(at, [(before[0] + after[0]) / 2, (before[1] + after[1]) / 2], 2 / 3, ROUNDING_ERROR);
}

/**
 * A sharp turn is not rounded, so that a box stays a box.
 * @type {(before: Place, at: Place, after: Place) => string}
 */
function bend(before, at, after) {
  const sharp = Math.cos(heading(at, after) - heading(before, at)) < Math.cos(SHARP_TURN);
  const reach = sharp ? 0 : Math.min(distance(before, at), distance(at, after));
  const [start, corner, end] = [toward(at, before, 0.5, reach), at, toward(at, after, 0.5, reach)].map(
    written,
  );
  return `${start} Q${corner} ${end}`;
}

/**
 * The place that is `share` of the way, or `reach` along it if that is nearer.
 * @type {(from: Place, to: Place, share: number, reach: number) => Place}
 */
function toward(from, to, share, reach) {
  const part = Math.min(share, reach / (distance(from, to) || 1));
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}

/** @type {(from: Place, to: Place) => number} */
function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** @type {(from: Place, to: Place) => number} */
function heading(from, to) {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** @param {Place} place */
function written(place) {
  return place.map((value) => value.toFixed(2)).join();
}
