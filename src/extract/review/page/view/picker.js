// A box to type in, above the options that the text may mean. Enter takes the marked option, so
// the reviewer always sees what will be stored, and as which type.

import { element } from "./dom.js";

const MOST_OPTIONS = 100;

export const isPicking = () => document.querySelector(".picker") !== null;

export class Picker {
  #offer;
  #box;
  #input;
  #list = element("ul.options", { role: "listbox" });
  #note = element("div.problem", { role: "status" });
  #options = [];
  #index = 0;
  #refusal;

  /**
   * `offer(typed)` returns `{options, refusal}`; `typed` is undefined until the text is changed.
   * With a refusal, no option is marked. An option is `{label, hint, choose, problem}`, whose last
   * two are functions.
   */
  constructor(line, { text = "", placeholder, offer }) {
    this.#offer = offer;
    this.#input = element("textarea", {
      value: text,
      placeholder,
      ariaLabel: placeholder,
      rows: 1,
      dir: "auto",
      spellcheck: false,
      oninput: () => this.#update(this.#input.value),
      onkeydown: (event) => this.#onKey(event),
    });
    line.querySelector(".picker")?.remove();
    this.#box = element("div.picker", {}, this.#input, this.#list, this.#note);
    line.append(this.#box);
    this.#update(undefined);
    this.#input.focus();
    this.#input.select();
  }

  #update(typed) {
    const { options, refusal } = this.#offer(typed);
    this.#options = options.slice(0, MOST_OPTIONS);
    this.#refusal = refusal;
    this.#input.style.height = "auto";
    this.#input.style.height = `${this.#input.scrollHeight + 2}px`;
    this.#mark(refusal ? -1 : 0);
  }

  #mark(index) {
    this.#index = index;
    const items = this.#options.map(({ label, hint, choose }, i) => {
      const properties = { role: "option", ariaSelected: String(i === index), onclick: choose };
      return element("li", properties, label, element("small", {}, hint));
    });
    this.#list.replaceChildren(...items);
    this.#note.textContent = index < 0 ? this.#refusal : (this.#options[index].problem?.() ?? "");
    for (const part of [items[index], this.#box]) part?.scrollIntoView({ block: "nearest" });
  }

  #onKey(event) {
    const { length } = this.#options;
    const action = {
      ArrowDown: () => length > 0 && this.#mark((this.#index + 1) % length),
      ArrowUp: () => length > 0 && this.#mark((Math.max(this.#index, 0) + length - 1) % length),
      Enter: () => this.#options[this.#index]?.choose(),
      Escape: () => this.#box.remove(),
    }[event.key];
    if (!action || event.isComposing || event.shiftKey) return;
    event.preventDefault();
    action();
  }
}
