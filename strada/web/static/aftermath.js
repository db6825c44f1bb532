// A finished match: its result, over its replay.

import { h } from "/viewer/dom.js";
import { Review } from "/viewer/review.js";
import { wholeScore } from "/viewer/score.js";
import { counted, resultFor, signed } from "/viewer/words.js";
import { call } from "./api.js";
import { homeLink } from "./home.js";
import { titleOf } from "./players.js";

export async function showAftermath(root, id, signal) {
  const review = await call(`matches/${id}/review`);
  if (!review || signal.aborted) return;
  review.players = review.players.map((name, side) =>
    side === review.command?.side ? ["You", "you"][side] : titleOf(name),
  );
  const download = (kind, label) =>
    h(
      "a.button",
      {
        href: `/api/matches/${id}/replay.${kind}`,
        download: `${review.battlefield.name}-${id}.${kind}`,
      },
      label,
    );
  const comparison = h("p.comparison", "The staff are fighting the same battle in your place…");
  const buttons = [
    h("a.button", { href: "#" }, "New battle"),
    download("html", "Save as a web page"),
    download("json.gz", "Save the replay file"),
  ];
  new Review(root, review, `/api/matches/${id}/map.svg`, signal, {
    home: homeLink(),
    comparison,
    buttons,
  }).showVerdict();
  const par = review.command && (await call(`matches/${id}/par`, undefined, { patient: true }));
  comparison.textContent = par ? compared(review, par) : "";
}

function compared({ battlefield, command, turns }, par) {
  const gain = (wholeScore(turns.at(-1).position.score) - wholeScore(par.score)) * (command.side ? -1 : 1);
  const verdict = gain
    ? `You did ${counted(Math.abs(gain), "point")} ${gain > 0 ? "better" : "worse"}.`
    : "You did just as well.";
  const theirs = `a ${resultFor(command.side, par.result)} (${battlefield.sides[0]} ${signed(wholeScore(par.score))})`;
  return `With the staff (${titleOf(par.player)}) in your seat and the same dice, the battle ends in ${theirs}. ${verdict}`;
}
