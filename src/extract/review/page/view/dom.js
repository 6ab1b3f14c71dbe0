// Helpers for building the page. Strings only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

/** `selector` is a tag with any classes, such as "span.note". Children that are falsy are left out. */
export function element(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes);
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const formatCount = (count) => count.toLocaleString("en");

export const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

let messageTimer;

/** A passing message. `tone` is "good" or "bad". */
export function say(text, tone = "good") {
  const message = byId("message");
  Object.assign(message, { textContent: text, className: tone });
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => message.replaceChildren(), tone === "bad" ? 6000 : 2500);
}
