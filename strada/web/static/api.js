// Talking to the server, and telling the player when that fails.

const PATIENCE_MS = 2500;
const NOTICE_MS = 8000;
const SLOW = "Still working. The first battle after installing takes a minute or two to prepare.";
const GONE =
  "The server does not answer. Your game is saved: run “strada play” again, and carry on.";

const notice = document.getElementById("notice");
let fading;
notice.addEventListener("click", () => (notice.hidden = true));

function notify(message) {
  Object.assign(notice, { textContent: message, hidden: false });
  clearTimeout(fading);
  if (message !== SLOW) fading = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

/** The reply, or undefined once the player has been told what went wrong. */
export async function call(path, body, { method = body ? "POST" : "GET", patient = false } = {}) {
  const request = {
    method,
    body: body && JSON.stringify(body),
    headers: { "Content-Type": "application/json" },
  };
  const slow = setTimeout(() => patient || notify(SLOW), PATIENCE_MS);
  try {
    const response = await fetch(`/api/${path}`, request);
    const reply = response.status === 204 ? {} : await response.json();
    if (response.ok) return reply;
    notify(reply.error);
  } catch {
    notify(GONE);
  } finally {
    clearTimeout(slow);
    if (notice.textContent === SLOW) notice.hidden = true;
  }
}
