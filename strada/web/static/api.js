// Talking to the server, and telling the player when that fails.

const PATIENCE_MS = 2500;
const NOTICE_MS = 8000;
const SLOW = "Still working. The first battle after installing takes a minute or two to prepare.";
const GONE =
  "The server does not answer. Your game is saved: run “strada play” again, and carry on.";

const notice = document.getElementById("notice");
let fading;
notice.addEventListener("click", () => (notice.hidden = true));

export function notify(message) {
  Object.assign(notice, { textContent: message, hidden: false });
  clearTimeout(fading);
  if (message !== SLOW) fading = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

/** A `reply` or an `error`, with the `status` if the server answered at all. */
export async function request(path, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json" };
  try {
    const response = await fetch(`/api/${path}`, { method, body: body && JSON.stringify(body), headers });
    const { status, ok } = response;
    const reply = status === 204 ? {} : await response.json();
    return ok ? { status, reply } : { status, error: reply.error };
  } catch {
    return { error: GONE };
  }
}

/** The reply, or undefined once the player has been told what went wrong. */
export async function call(path, body, { method, patient = false } = {}) {
  const slow = setTimeout(() => patient || notify(SLOW), PATIENCE_MS);
  const { reply, error } = await request(path, body, method);
  clearTimeout(slow);
  if (notice.textContent === SLOW) notice.hidden = true;
  if (error) notify(error);
  return reply;
}
