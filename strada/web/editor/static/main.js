// The server knows which file is open, so a reload returns to it.

import { call } from "./connection.js";
import { Editor } from "./editor.js";
import { showStart } from "./start.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {{view: import("./types.js").View, warnings?: string[]}} opened */
function edit(opened) {
  const screen = new AbortController();
  new Editor(root, opened, screen.signal, () => {
    screen.abort();
    showStart(root, edit, resume);
  });
}

async function resume() {
  const view = (await call("status"))?.revision && (await call("view"));
  if (view) edit({ view });
  else showStart(root, edit, null);
}

resume();
