// The three buttons that play the battle: a playtest, trial games for victory levels, and a match.

import { call, notify } from "./connection.js";
import { button } from "./fields.js";

/** @import {Editor} from "./editor.js" */

export class Trials {
  /** What the server is busy with, if anything. */
  running = "";

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  buttons() {
    const { playable } = this.editor.view;
    const attributes = (/** @type {string} */ title) => ({
      title: playable ? title : "Mend the errors first",
      disabled: !playable || Boolean(this.running),
    });
    return [
      button(
        "Playtest",
        () => this.#playtest(),
        attributes("The script plays both sides many times"),
      ),
      button(
        "Set victory levels",
        () => this.#balance(),
        attributes("So that trial games end evenly"),
      ),
      button("Play", () => this.#play(), { ...attributes("In a new tab"), is: { primary: true } }),
    ];
  }

  /**
   * @param {string} path
   * @param {string} doing
   */
  async #run(path, doing) {
    const { editor } = this;
    this.running = doing;
    editor.render();
    const revision = await editor.connection.saved();
    const reply = await call(path, { revision });
    this.running = "";
    editor.render();
    return reply && { ...reply, revision };
  }

  async #playtest() {
    const { editor } = this;
    editor.playtest = (await this.#run("playtest", "Playtesting")) ?? editor.playtest;
    editor.shown.playtest = true;
    editor.render();
  }

  async #balance() {
    const { editor } = this;
    const trials = await this.#run("victory", "Playing trial games");
    if (!trials) return;
    if (trials.revision !== (await editor.connection.saved())) {
      return notify(
        "The battle was changed during the trial games, so its levels were left alone.",
      );
    }
    if (!(await editor.set("Set the victory levels", ["victory"], trials.victory))) return;
    const [attacker, defender] = editor.view.field?.sides ?? [];
    const tally = `${attacker} won ${trials.attacker_wins} of ${trials.games} trial games, and ${defender} ${trials.defender_wins}.`;
    const caution = trials.fair
      ? ""
      : " No levels can even that out: change the forces, the ground or the time.";
    notify(`The victory levels are set. With them, ${tally}${caution}`);
  }

  async #play() {
    // A browser opens a tab only while the click is fresh.
    const tab = window.open("", "_blank");
    const reply = await this.#run("play", "Starting the game");
    if (!reply) tab?.close();
    else if (tab) tab.location.href = reply.address;
    else notify(`The game is at ${reply.address}`);
  }
}
