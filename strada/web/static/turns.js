// Ending turns: one, or until something happens, or one after another for an onlooker.

import { sceneOf } from "./scene.js";

/** @import { Changes } from "./changes.js" */

/**
 * @typedef {object} Game
 * @property {{turn: number, seat: number | null, over: boolean, quiet: boolean, events: object[]}} view
 * @property {Changes} changes
 * @property {AbortSignal} signal
 * @property {{scene: object}} board
 * @property {{play(before: object, after: object, events: object[]): Promise<void>, skip(): void}} playback
 * @property {{tab: string}} reports
 * @property {() => void} render
 * @property {() => void} renderBars
 * @property {(force: number | null) => void} reveal
 * @property {() => void} onOver
 */

const WATCHING_PAUSE_MS = 500;
// A press this soon after another, or after a long wait, was meant for the turn just ended.
const BOUNCE_MS = 400;
const LONG_WAIT_MS = 800;

export class Turns {
  resolving = false;
  waiting = false; // for the server's reply
  silent = false; // the server is away
  settling = false;
  running = false;
  ran = 0; // the turns that the latest run took
  watching = false;
  #pressed = Number.NEGATIVE_INFINITY;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {KeyboardEvent} [key] */
  end(key) {
    const bounced = key && key.timeStamp - this.#pressed < BOUNCE_MS;
    this.#pressed = key?.timeStamp ?? this.#pressed;
    if (this.resolving) this.interrupt();
    else if (!bounced && !this.settling) this.#begin();
  }

  run() {
    if (this.resolving) return this.interrupt();
    if (this.settling || this.game.view.seat === null) return;
    this.running = true;
    this.#begin();
  }

  /** @param {boolean} watching */
  watch(watching) {
    this.watching = watching;
    if (watching && !this.resolving) this.#begin();
    else this.game.renderBars();
  }

  /** Stops a run after the turn in hand, and skips the animation. */
  interrupt() {
    this.running = false;
    this.game.playback.skip();
  }

  #begin() {
    const { game } = this;
    const began = performance.now();
    Object.assign(this, { resolving: true, waiting: true, ran: 0 });
    Object.assign(game, { posture: null, planning: false, advice: null });
    game.render();
    game.changes.enqueue(async (stale) => {
      const made = !stale && (await this.#resolve());
      if (game.signal.aborted) return;
      if (game.view.over) return game.onOver();
      this.watching &&= made;
      this.settling = performance.now() - began > LONG_WAIT_MS;
      Object.assign(this, { resolving: false, waiting: false, running: false });
      game.reveal(game.view.seat);
      game.render();
      if (this.settling) setTimeout(() => this.#settle(), BOUNCE_MS);
      if (this.watching) setTimeout(() => this.#watchOn(), WATCHING_PAUSE_MS);
    });
  }

  /** Only the last turn of a run is animated. */
  async #resolve() {
    const { game } = this;
    const onSilence = () => {
      this.silent = true;
      game.renderBars();
    };
    for (;;) {
      const before = game.board.scene;
      const made = await game.changes.send("end-turn", {}, onSilence);
      this.silent = false;
      if (!made) return false;
      this.ran += Number(this.running);
      if (this.running && game.view.quiet && !game.view.over && !game.signal.aborted) {
        game.render();
        continue;
      }
      if (this.running) game.reports.tab = "dispatches";
      Object.assign(this, { waiting: false, running: false });
      const played = game.playback.play(before, sceneOf(game), game.view.events);
      game.renderBars();
      await played;
      return true;
    }
  }

  #settle() {
    this.settling = false;
    this.game.renderBars();
  }

  #watchOn() {
    if (this.watching && !this.resolving && !this.game.signal.aborted) this.#begin();
  }
}
