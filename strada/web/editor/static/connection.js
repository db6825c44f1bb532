// Talking to the server. Edits go one after another, and wait for a server that has stopped.

/** @import {View} from "./types.js" */

const POLL_MS = 1000;
const NOTICE_MS = 9000;
const MOST_KEPT_ALIVE = 20_000; // characters, in a request that outlives its tab
const GONE = "The server does not answer. Run “strada edit” again, and carry on here.";

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
let fading = 0;
notice.addEventListener("click", () => notify(""));

/** @param {string} message */
export function notify(message) {
  Object.assign(notice, { textContent: message, hidden: !message });
  clearTimeout(fading);
  if (message !== GONE) fading = setTimeout(() => notify(""), NOTICE_MS);
}

/**
 * A status of 0 means that nothing answered.
 * @param {string} path
 * @param {object} [data]
 * @returns {Promise<{status: number, reply: any}>}
 */
export async function request(path, data) {
  const body = data && JSON.stringify(data);
  try {
    const response = await fetch(`/api/${path}`, {
      method: body ? "POST" : "GET",
      body,
      headers: { "Content-Type": "application/json" },
      keepalive: Boolean(body && body.length < MOST_KEPT_ALIVE),
    });
    const reply = await response.json();
    if (notice.textContent === GONE) notify("");
    return { status: response.status, reply };
  } catch {
    notify(GONE);
    return { status: 0, reply: { error: GONE } };
  }
}

/**
 * The reply, or undefined once the designer has been told what went wrong.
 * @param {string} path
 * @param {object} [data]
 */
export async function call(path, data) {
  const { status, reply } = await request(path, data);
  if (status === 200) return reply;
  notify(reply.error);
}

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

export class Connection {
  /** How many changes are still to be saved. */
  waiting = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #reloads = 0;

  /**
   * @param {View} view
   * @param {{onView: () => void, onStatus: (progress?: number[]) => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(view, listener, signal) {
    this.view = view;
    this.listener = listener;
    addEventListener("beforeunload", (event) => this.waiting && event.preventDefault(), { signal });
    this.#watch(signal);
  }

  /**
   * Whether the change was made.
   * @param {"edit" | "undo" | "redo"} path
   * @param {object} [data]
   */
  send(path, data) {
    const reloads = this.#reloads;
    this.waiting++;
    const done = this.#queue.then(async () => {
      // A change that was aimed at the file as it was might now hit something else.
      const made = reloads === this.#reloads && (await this.#post(path, data));
      this.waiting--;
      this.listener.onView();
      return made;
    });
    this.#queue = done;
    this.listener.onStatus();
    return done;
  }

  /** The file's revision, once every change has been saved. */
  async saved() {
    await this.#queue;
    return this.view.revision;
  }

  /**
   * @param {string} path
   * @param {object} [data]
   * @returns {Promise<boolean>}
   */
  async #post(path, data) {
    const { status, reply } = await request(path, { ...data, revision: this.view.revision });
    if (!status || (status === 404 && (await this.#reopen())))
      return pause().then(() => this.#post(path, data));
    if (status === 200) this.view = reply;
    else notify(reply.error);
    if (status === 409) await this.#reload();
    return status === 200;
  }

  /** A server that was started again without a file's name has none open. */
  async #reopen() {
    return (await request("open", { file: this.view.path })).status === 200;
  }

  async #reload() {
    this.view = (await call("view")) ?? this.view;
    this.#reloads++;
  }

  /** @param {AbortSignal} signal */
  async #watch(signal) {
    for (await pause(); !signal.aborted; await pause()) {
      const asked = this.view.revision;
      const { status, reply } = await request("status");
      if (status !== 200 || signal.aborted) continue;
      this.listener.onStatus(reply.progress);
      if (!reply.revision && !this.waiting) await this.#reopen();
      if (
        reply.revision &&
        reply.revision !== asked &&
        asked === this.view.revision &&
        !this.waiting
      ) {
        await this.#reload();
        notify(`${this.view.file} was changed elsewhere. This is the file as it is now.`);
        this.listener.onView();
      }
    }
  }
}
