// The connection to Firelight. It reconnects by itself, and sends each message again until it is acknowledged.

/** @import {Message} from "./types.js" */

const HEARTBEAT_MS = 2000;
const SILENCE_MS = 4500;
const RETRY_MS = 1000;
const BACKLOG_MS = 25;

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{number: number}[]} */
  #unacknowledged = [];
  #tab = Math.random().toString(36).slice(2);
  #lastNumber = 0;
  #lastWritten = 0;
  #flushing = 0;
  #heardAt = 0;
  #wanted = false;
  #welcomed = false;
  #credentials;
  #receive;
  #changed;

  /**
   * @param {() => object} credentials The token, the key or the code to say hello with.
   * @param {(message: Message) => void} receive
   * @param {(connected: boolean) => void} changed
   */
  constructor(credentials, receive, changed) {
    this.#credentials = credentials;
    this.#receive = receive;
    this.#changed = changed;
    setInterval(() => this.#check(), HEARTBEAT_MS);
    // A locked phone drops its socket, often with no close event.
    document.addEventListener("visibilitychange", () => this.#check());
    for (const name of ["pageshow", "online"]) addEventListener(name, () => this.#check());
  }

  connect() {
    this.#drop();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket = socket;
    this.#wanted = true;
    this.#heardAt = Date.now();
    socket.onopen = () => this.#write({ type: "hello", tab: this.#tab, ...this.#credentials() });
    socket.onmessage = (event) => {
      this.#heardAt = Date.now();
      for (const message of JSON.parse(event.data)) this.#read(message);
    };
    socket.onclose = () => {
      this.#drop();
      this.#changed(false);
      setTimeout(() => this.#check(), RETRY_MS);
    };
  }

  /**
   * @param {string} type
   * @param {object} fields
   * @returns {number} The number that its acknowledgement will have.
   */
  send(type, fields = {}) {
    const message = { type, number: ++this.#lastNumber, ...fields };
    this.#unacknowledged.push(message);
    this.#flush();
    return message.number;
  }

  /** @param {Message} message */
  #read(message) {
    if (message.type === "welcome") {
      this.#welcomed = true;
      this.#changed(true);
      this.#lastWritten = 0;
      this.#flush();
    } else if (message.type === "done") {
      this.#unacknowledged = this.#unacknowledged.filter(({ number }) => number > message.number);
    } else if (message.type === "refused") {
      this.#wanted = false;
      this.#unacknowledged = [];
      this.#drop();
    }
    this.#receive(message);
  }

  /** Writes the next of the unsent messages. A backlog goes out slowly, or it would count as a flood. */
  #flush() {
    clearTimeout(this.#flushing);
    const [next, later] = this.#unacknowledged.filter(({ number }) => number > this.#lastWritten);
    if (!next || !this.#welcomed) return;
    this.#write(next);
    this.#lastWritten = next.number;
    if (later) this.#flushing = setTimeout(() => this.#flush(), BACKLOG_MS);
  }

  #check() {
    if (!this.#wanted) return;
    if (!this.#socket || Date.now() - this.#heardAt > SILENCE_MS) {
      this.#changed(false);
      this.connect();
    } else if (this.#welcomed) {
      this.#write({ type: "ping" });
    }
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #drop() {
    const socket = this.#socket;
    this.#socket = null;
    this.#welcomed = false;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }
}
