// On the start page: a battle's playtest report, and the mistakes in the player's own file.

import { h } from "/viewer/dom.js";

/** @typedef {{id: string, file?: string, error?: string | null}} Entry Of the catalogue. */

/** @param {Entry} battle */
export const playtestLink = ({ id }) =>
  h(
    "a.button",
    {
      href: `/api/battles/${id}/playtest.html`,
      target: "_blank",
      title: "Plays this battle 100 times, which takes some seconds, and reports on its balance",
    },
    "Playtest report",
  );

/**
 * @param {Entry} battle
 * @param {() => void} readAgain
 */
export const mistakes = ({ file, error }, readAgain) => [
  h("h1", "This battle has mistakes"),
  h("p.story", `Put them right in ${file}, and save it.`),
  h("pre.mistakes", error),
  h("button", { onclick: readAgain }, "Read the file again"),
];
