// Sending a match's changes one at a time, so that each is made once and on the latest view.

import { call, notify, request } from "./api.js";

/** @import { View } from "./types.js" */

const RETRY_MS = 1000;
const CAUGHT_UP = "This battle has moved on in another window. This one has now caught up.";
const NOT_DONE = `${CAUGHT_UP} What you last asked for was not done.`;

export class Changes {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #catchUps = 0;

  /** @param {{path: string, view: View, signal: AbortSignal, take(view: View): void}} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * `work` is told whether the view on which it was asked for has since proved stale.
   * @param {(stale: boolean) => Promise<void>} work
   */
  enqueue(work) {
    const catchUps = this.#catchUps;
    this.#queue = this.#queue.then(() => work(catchUps !== this.#catchUps)).catch(reportError);
    return this.#queue;
  }

  /**
   * Whether the change was made. With `onSilence`, it is sent again until the server answers,
   * which is safe because the server refuses a revision that it has already passed.
   * @param {string} what
   * @param {object} body
   * @param {() => void} [onSilence]
   */
  async send(what, body, onSilence) {
    const { game } = this;
    const { revision } = game.view;
    const post = () => request(`${game.path}/${what}`, { ...body, revision });
    let answer = await post();
    const repeated = !answer.status && onSilence;
    while (!answer.status && onSilence && !game.signal.aborted) {
      onSilence();
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      answer = await post();
    }
    const view = answer.error ? answer.status && (await call(game.path)) : answer.reply;
    // The first request may have been carried out, and only its reply lost.
    const made = !answer.error || Boolean(repeated && view?.revision === revision + 1);
    const stale = !made && view && view.revision !== revision;
    if (view) game.take(view);
    if (stale) this.#catchUps += 1;
    if (!made) notify(stale ? NOT_DONE : answer.error);
    return made;
  }

  /** Whether another window had moved on. */
  async catchUp() {
    const { reply: view } = await request(this.game.path);
    if (!view || view.revision === this.game.view.revision) return false;
    this.#catchUps += 1;
    this.game.take(view);
    notify(CAUGHT_UP);
    return true;
  }
}
