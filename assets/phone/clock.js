// The clock in the header. It counts down by itself between the server's reports.

/** @import {Clock} from "./types.js" */
import { byId, setText } from "./dom.js";

const HURRY_SECONDS = 10;
const dial = byId("clock");
let seconds = /** @type {number | null} */ (null);
let label = "";
let running = false;
let reportedAt = 0;

/** @param {Clock} clock */
export function setClock(clock) {
  const typing = clock.seconds_to_type !== null && clock.seconds_to_type > 0;
  seconds = typing ? clock.seconds_to_type : clock.seconds;
  label = typing ? "s to type" : "s";
  running = typing || clock.running;
  reportedAt = Date.now();
  draw();
}

function draw() {
  dial.hidden = seconds === null;
  if (seconds === null) return;
  const left = Math.max(0, Math.ceil(seconds - (running ? (Date.now() - reportedAt) / 1000 : 0)));
  setText(dial, `${left} ${label}`);
  dial.className = running ? (left <= HURRY_SECONDS ? "hurry" : "") : "stopped";
}

setInterval(draw, 250);
