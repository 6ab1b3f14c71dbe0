// Runs commands from the keyboard and from buttons, and shows their keys.
//
// A command is `{name, keys, run}`. Its first key is the one shown. One with a `short` name is in
// the bar at the foot, one with a `button` is also that element's, and only one that `repeats`
// runs again while its key is held.

import { byId, element } from "./dom.js";

const KEY_SIGNS = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  PageUp: "PgUp",
  PageDown: "PgDn",
};

export const showKey = (key) =>
  element(
    "kbd",
    {},
    key.replace(/\w+$/, (name) => KEY_SIGNS[name] ?? name),
  );

function chordOf({ key, code, shiftKey, ctrlKey, metaKey }) {
  // Under a layout without Latin letters, a key goes by its place.
  const sign = /^[^ -~]$/.test(key) ? code.replace("Key", "") : key;
  const name = sign.length === 1 ? sign.toUpperCase() : sign;
  // Some layouts need Shift for a digit or a slash.
  const isShifted = shiftKey && /^[A-Z]/.test(name);
  return (ctrlKey || metaKey ? "Ctrl+" : "") + (isShifted ? "Shift+" : "") + name;
}

function isForOthers({ target, key, altKey, defaultPrevented }) {
  if (altKey || defaultPrevented || document.querySelector("dialog[open]")) return true;
  // A closed dialog keeps the focus for a moment.
  if (target.closest("dialog")) return false;
  return target.matches("input, textarea") || (target.matches("button") && key === "Enter");
}

/** `groups` maps a heading to its commands. */
export function bindCommands(groups) {
  const commands = Object.values(groups).flat();
  addEventListener("keydown", (event) => {
    const command =
      !isForOthers(event) && commands.find(({ keys }) => keys.includes(chordOf(event)));
    if (!command) return;
    event.preventDefault();
    if (command.repeats || !event.repeat) command.run();
  });
  // A click must take neither the document's selection nor the Enter key.
  addEventListener("mousedown", (event) => {
    if (event.target.closest("button, .summary, .options")) event.preventDefault();
  });

  for (const { short, button, keys, run } of commands) {
    if (button) byId(button).onclick = () => run();
    if (short)
      byId("keys").append(element("button", { onclick: () => run() }, showKey(keys[0]), short));
  }
  for (const [heading, members] of Object.entries(groups)) {
    const lines = members.map(({ name, keys }) =>
      element("li", {}, name, element("span", {}, keys.map(showKey))),
    );
    byId("all-keys").append(
      element("section", {}, element("h3", {}, heading), element("ul", {}, lines)),
    );
  }
}
