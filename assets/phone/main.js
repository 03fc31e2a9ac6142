// Connects to Firelight, and hands each message to the part of the page that shows it.

/** @import {Lobby, Message} from "./types.js" */
import { setClock } from "./clock.js";
import { byId, setText } from "./dom.js";
import { Joining } from "./joining.js";
import { recall, remember } from "./memory.js";
import { Playing } from "./playing.js";
import { Socket } from "./socket.js";
import { CardWriter } from "./writing.js";

const REFUSAL_MS = 5000;
const LOST = "Reconnecting… If the game was closed, press Continue on the big screen.";

const key = location.pathname.match(/^\/join\/(.+)$/)?.[1] ?? "";
let code = "";
let refusalTimer = 0;

const socket = new Socket(
  () => ({ token: recall("token"), key, code }),
  receive,
  (connected) => setText(byId("connection"), connected ? "" : LOST),
);
const playing = new Playing((type, fields) => socket.send(type, fields), refuse);
const writer = new CardWriter((type, fields) => socket.send(type, fields));
const joining = new Joining(
  (typed) => {
    code = typed;
    socket.connect();
  },
  (seat, name) => {
    refuse("");
    socket.send("take-seat", { seat, name });
  },
);

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "welcome":
      code = "";
      remember("token", message.token);
      if (message.version !== document.body.dataset.version) location.reload();
      break;
    case "refused":
      if (message.forget) remember("token", "");
      showLobby(null);
      joining.askForCode(message.text, key !== "" || recall("token") !== "");
      break;
    case "lobby":
      showLobby(message);
      joining.show(message);
      break;
    case "turn":
      playing.setTurn(message);
      break;
    case "table":
      playing.setTable(message.areas);
      break;
    case "log":
      playing.setLog(message.entries);
      break;
    case "pictures":
      playing.setPictures(message.pictures);
      break;
    case "clock":
      setClock(message);
      break;
    case "done":
      playing.acknowledge(message.number);
      break;
    case "refusal":
      if (!writer.refuse(message.number, message.text)) refuse(message.text);
      break;
  }
}

/** @param {Lobby | null} lobby */
function showLobby(lobby) {
  const seat = lobby && lobby.seat !== null ? lobby.seats[lobby.seat] : undefined;
  const inGame = lobby?.stage === "playing";
  if (!inGame) playing.clear();
  writer.show(lobby?.writing ?? null);
  document.body.dataset.screen = inGame ? "playing" : "joining";
  setText(byId("title"), lobby?.title || "Firelight");
  setText(byId("who"), seat?.name ?? "");
  byId("who").className = seat ? `seat ${seat.colour}` : "";
}

/** @param {string} text */
function refuse(text) {
  clearTimeout(refusalTimer);
  setText(byId("refusal"), text);
  refusalTimer = setTimeout(() => setText(byId("refusal"), ""), REFUSAL_MS);
}

if (key || recall("token")) socket.connect();
else joining.askForCode("Type the room code that the big screen shows.", false);
