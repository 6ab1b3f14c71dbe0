// Searches the whole document, which the browser cannot do for a long one. It is also the way to
// select text without a mouse.

import { escapePattern } from "../model/spans.js";
import { byId, formatCount } from "./dom.js";

export class Finder {
  #review;
  #textView;
  #input = byId("find");
  #matches = [];
  #index = 0;

  constructor(review, textView) {
    this.#review = review;
    this.#textView = textView;
    this.#input.onfocus = this.#input.oninput = () => this.#search();
    this.#input.onkeydown = (event) => this.#onKey(event);
    this.#input.onblur = () => byId("find-count").replaceChildren();
  }

  open() {
    this.#input.focus();
    this.#input.select();
  }

  #search() {
    const query = this.#input.value;
    const pattern = new RegExp(escapePattern(query).replace(/\s+/g, "\\s+"), "giu");
    const matches = query.trim() ? this.#review.row.text.matchAll(pattern) : [];
    this.#matches = Array.from(matches, (match) => [match.index, match.index + match[0].length]);
    this.#goTo(0);
  }

  #goTo(index) {
    const { length } = this.#matches;
    this.#index = (index + length) % length;
    const place =
      length > 0 ? `${formatCount(this.#index + 1)} of ${formatCount(length)}` : "not found";
    byId("find-count").textContent = this.#input.value.trim() && place;
    this.#textView.showFound(this.#matches[this.#index]);
  }

  #leave(span) {
    this.#input.blur();
    this.#textView.showFound(null);
    if (span) this.#textView.select(span);
  }

  #onKey(event) {
    const action = {
      ArrowDown: () => this.#goTo(this.#index + 1),
      ArrowUp: () => this.#goTo(this.#index - 1),
      Enter: () => this.#matches.length > 0 && this.#leave(this.#matches[this.#index]),
      Escape: () => this.#leave(null),
    }[event.key];
    if (!action || event.isComposing) return;
    event.preventDefault();
    action();
  }
}
