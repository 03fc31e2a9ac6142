// Before the game: the room code, a name and a seat.

/** @import {Lobby} from "./types.js" */
import { button, byId, element, fill, setText } from "./dom.js";
import { recall, remember } from "./memory.js";

const nameInput = /** @type {HTMLInputElement} */ (byId("name"));
const codeInput = /** @type {HTMLInputElement} */ (byId("code"));

/** @type {Record<Lobby["stage"], string>} */
const ADVICE = {
  admission: "The code is right. Someone at the big screen must let you in.",
  choosing: "",
  requested: "That seat is taken. Someone at the big screen must give it to you.",
  seated: "You are in. The game starts from the big screen.",
  playing: "",
};

export class Joining {
  /** @type {Lobby | null} */
  #lobby = null;
  #takeSeat;

  /**
   * @param {(code: string) => void} join
   * @param {(seat: number, name: string) => void} takeSeat
   */
  constructor(join, takeSeat) {
    this.#takeSeat = takeSeat;
    nameInput.value = recall("name");
    byId("retry").addEventListener("click", () => join(""));
    byId("code-form").addEventListener("submit", (event) => {
      event.preventDefault();
      join(codeInput.value);
    });
    byId("seat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const own = this.#lobby?.seat ?? null;
      if (own === null) byId("seats").querySelector("button")?.focus();
      else this.#take(own);
    });
  }

  /**
   * @param {string} text
   * @param {boolean} mayRetry
   */
  askForCode(text, mayRetry) {
    this.#show(text, { code: true, seats: false });
    byId("retry").hidden = !mayRetry;
  }

  /** @param {Lobby} lobby */
  show(lobby) {
    this.#lobby = lobby;
    const hasSeats = lobby.seats.length > 0;
    const between = !hasSeats && lobby.stage !== "admission";
    this.#show(between ? "Waiting for the next game." : ADVICE[lobby.stage], {
      code: false,
      seats: hasSeats,
    });
    fill(byId("seats"), lobby, () => [
      ...lobby.seats.map((seat, number) => {
        const own = number === lobby.seat;
        const status = own ? "Your seat" : seat.free ? "Free" : `${seat.holder}: ask for it`;
        const classes = `seat ${seat.colour} ${own ? "primary" : seat.free ? "lit" : ""}`;
        const name = element("bdi", {}, seat.name);
        const words = element("span", {}, `Seat ${number + 1}: `, name, " ", element("small", {}, status));
        return element(
          "li",
          {},
          button(`seat-${number}`, () => this.#take(number), { class: classes }, words),
        );
      }),
      lobby.can_add &&
        element(
          "li",
          {},
          button("add", () => this.#take(lobby.seats.length), {}, "Add a seat"),
        ),
    ]);
  }

  /** @param {number} seat */
  #take(seat) {
    remember("name", nameInput.value);
    if (!nameInput.value.trim()) nameInput.focus();
    this.#takeSeat(seat, nameInput.value);
  }

  /**
   * @param {string} text
   * @param {{code: boolean, seats: boolean}} forms
   */
  #show(text, { code, seats }) {
    setText(byId("joining-text"), text);
    byId("code-form").hidden = !code;
    byId("seat-form").hidden = !seats;
    byId("retry").hidden = true;
  }
}
