// Building elements. Strings become text nodes, so a scenario's names can never be markup.

export const h = (tag, ...rest) => build((name) => document.createElement(name), tag, rest);
export const svg = (tag, ...rest) =>
  build((name) => document.createElementNS("http://www.w3.org/2000/svg", name), tag, rest);

/** `tag` may carry classes, as in "div.card.wide". An object of attributes may follow it. */
function build(create, tag, rest) {
  const [name, ...classes] = tag.split(".");
  const element = create(name);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "is") element.classList.add(...Object.keys(value).filter((c) => value[c]));
    else if (key === "css") for (const each in value) element.style.setProperty(each, value[each]);
    else if (value !== false || key.startsWith("aria-")) element.setAttribute(key, value);
  }
  return fill(element, rest);
}

/** Replaces the children. Nested lists are flattened, and false, null and "" are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** As `fill`, but the keyboard's focus returns to the new element of the same `data-key`. */
export function refill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, children);
  if (key) element.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
  return element;
}

/** A row of buttons, of which one is pressed. Each option is a value and its label. */
export function choice(name, options, chosen, choose) {
  const button = ([value, label]) =>
    h(
      "button",
      {
        "aria-pressed": value === chosen,
        "data-key": `${name} ${value}`,
        onclick: () => choose(value),
      },
      label,
    );
  return h("div.choice", { role: "group", "aria-label": name }, options.map(button));
}

/** A modal sheet of paper, which is removed when it closes. */
export function showSheet(parent, label, ...children) {
  const sheet = h("dialog.sheet", { "aria-label": label, onclose: () => sheet.remove() }, children);
  sheet.addEventListener("click", (event) => event.target.closest(".closes") && sheet.close());
  parent.append(sheet);
  sheet.showModal();
  sheet.scrollTop = 0; // the button that takes the focus is at its foot
  return sheet;
}

/** Keys by `event.key`, until the signal aborts. Those that a control needs are left to it. */
export function bindKeys(signal, actions) {
  const listen = (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const name = event.ctrlKey || event.metaKey ? `Control+${key}` : key;
    const presses = [" ", "Enter"].includes(key) && event.target.matches("button, a");
    const typing = event.target.matches("input, select") || document.querySelector("dialog[open]");
    if (!actions[name] || event.altKey || presses || typing) return;
    event.preventDefault();
    actions[name](event);
  };
  // A button clicked with the mouse gives up the focus, or Enter would press it again.
  const release = (event) => event.detail && document.activeElement.closest("button")?.blur();
  document.addEventListener("keydown", listen, { signal });
  document.addEventListener("click", release, { signal });
}

export const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
