// Labelled inputs. Each saves itself when it is left, or on Enter.

import { fill, h } from "/viewer/dom.js";
import { capital } from "/viewer/words.js";
import { keyword, textOf } from "./paths.js";

/** @import {Editor} from "./editor.js" */
/** @import {Path} from "./types.js" */
/** @typedef {{key: string, value: unknown, set: (value: unknown) => void}} Binding */

const HEX_TEXT = /^\[?\s*(\d+)\s*[,; ]\s*(\d+)\s*\]?$/;
let isRedrawing = false;

/**
 * As `fill`, but the focus, and what has been typed and not yet saved, stay in their input.
 * @param {HTMLElement} element
 * @param {unknown} children
 */
export function redraw(element, children) {
  const old = /** @type {HTMLInputElement} */ (document.activeElement);
  const key = element.contains(old) && old.dataset.key;
  isRedrawing = true;
  fill(element, children);
  isRedrawing = false;
  /** @type {HTMLInputElement?} */
  const successor = key ? element.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  successor?.focus({ preventScroll: true });
  if (successor?.dataset.saved === undefined) return;
  if (old.value !== old.dataset.saved) successor.value = old.value;
  successor.setSelectionRange(old.selectionStart, old.selectionEnd);
}

/**
 * @param {string} label
 * @param {Binding} binding
 * @param {{hint?: string, long?: boolean, list?: string}} options
 */
function textInput(label, { key, value, set }, { hint, long, list }) {
  const input = h(long ? "textarea" : "input", { "aria-label": label, placeholder: hint, list });
  Object.assign(input.dataset, { key, saved: textOf(value) });
  input.value = textOf(value);
  const save = () => {
    if (isRedrawing || input.value === input.dataset.saved) return;
    input.dataset.saved = input.value;
    set(input.value.trim() || null);
  };
  input.addEventListener("change", save);
  input.addEventListener("blur", save);
  input.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && !long) save();
  });
  return input;
}

/**
 * @param {string} label
 * @param {Binding} binding
 * @param {string} [hint] What holds while it is empty.
 */
export const text = (label, binding, hint) =>
  h("label.field", h("span", label), textInput(label, binding, { hint }));

/**
 * @param {string} label
 * @param {Binding} binding
 */
export const prose = (label, binding) =>
  h("label.field.wide", h("span", label), textInput(label, binding, { long: true }));

/**
 * Each option is a keyword, or a value and its label. An empty value removes the key.
 * @param {string} label
 * @param {Binding} binding
 * @param {(string | string[])[]} options
 */
export function select(label, { key, value, set }, options) {
  const pairs = options.map((each) => (Array.isArray(each) ? each : [each, capital(each)]));
  const written = textOf(value);
  const chosen = pairs.find(([own]) => keyword(own) === keyword(written)) ?? [written, written];
  const option = (/** @type {string[]} */ pair) =>
    h("option", { value: pair[0], selected: pair === chosen }, pair[1]);
  const menu = h(
    "select",
    { "aria-label": label, "data-key": key, onchange: () => set(menu.value || null) },
    [...new Set([...pairs, chosen])].map(option),
  );
  return h("label.field", h("span", label), menu);
}

/**
 * A hex or the name of a place, typed or picked on the map.
 * @param {Editor} editor
 * @param {string} label
 * @param {Binding} binding
 * @param {string} [hint]
 */
export function where(editor, label, binding, hint) {
  const set = (/** @type {unknown} */ typed) =>
    binding.set(HEX_TEXT.exec(String(typed))?.slice(1).map(Number) ?? typed);
  const pick = () =>
    editor.pick(`Click the hex for “${label}”.`, (hex) => binding.set(editor.nameOr(hex)));
  return h(
    "div.field.wide",
    h("span", label),
    h(
      "div.joined",
      textInput(label, { ...binding, set }, { hint, list: "places" }),
      h("button", { "aria-label": `${label}: pick on the map`, onclick: pick }, "Pick"),
    ),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {object} [attributes]
 */
export const button = (label, onclick, attributes) =>
  h("button", { onclick, "data-key": label, ...attributes }, label);

/**
 * A titled group of fields for one item of a list, with a button that removes it.
 * @param {Editor} editor
 * @param {string} title
 * @param {Path} path
 * @param {unknown[]} fields
 */
export function card(editor, title, path, ...fields) {
  const remove = () => editor.set(`Remove ${title}`, path, null);
  return h(
    "section.card",
    { "aria-label": title, "data-path": String(path) },
    h("header", h("h3", title), h("button.quiet", { onclick: remove }, "Remove")),
    h("div.fields", fields),
  );
}
