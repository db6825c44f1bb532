// The address after # names a match, so that a reload returns to it.

import { showAftermath } from "./aftermath.js";
import { call } from "./api.js";
import { Game } from "./game.js";
import { readCatalogue } from "./players.js";
import { showStart } from "./start.js";

const root = document.getElementById("app");
let screen = new AbortController();

function nextScreen() {
  screen.abort();
  screen = new AbortController();
  return screen.signal;
}

async function route() {
  const [id, signal] = [encodeURIComponent(location.hash.slice(1)), nextScreen()];
  if (!id) return showStart(root, signal);
  const [view] = await Promise.all([call(`matches/${id}`), readCatalogue()]);
  const field = view && !view.over && (await call(`matches/${id}/battlefield`));
  if (signal.aborted) return;
  if (view?.over) return showAftermath(root, id, signal);
  if (!field) return showStart(root, signal);
  new Game(root, field, view, signal, () => showAftermath(root, id, nextScreen()));
}

addEventListener("hashchange", route);
route();
