// Draws an answer as its chunks arrive: the marked tokens, their counts and the overrulings.

import { byId, counted, element, formatCount } from "../../../extract/review/page/view/dom.js";
import { explanation, sourceLabel, SOURCES, tokenLabel } from "./tokens.js";

const CONTEXT_CHARACTERS = 20;

/** The end of `text`, without splitting a surrogate pair. */
function ending(text) {
  const end = [...text.slice(-2 * CONTEXT_CHARACTERS)].slice(-CONTEXT_CHARACTERS).join("");
  return end === text ? text : `…${end}`;
}

export class AnswerView {
  text = "";
  #tokenOf = new WeakMap();
  #counts;
  #current;
  #finishReason;
  #cut = {};

  constructor() {
    const value = byId("value");
    for (const type of ["pointerover", "focusin"]) {
      value.addEventListener(type, ({ target }) => this.#explain(target));
    }
    // The value is one stop for Tab, however many tokens it has.
    value.addEventListener("keydown", (event) => {
      const next = {
        ArrowLeft: event.target.previousElementSibling,
        ArrowRight: event.target.nextElementSibling,
        Home: value.firstElementChild,
        End: value.lastElementChild,
      }[event.key];
      if (!next || event.altKey || event.metaKey) return;
      event.preventDefault();
      next.focus();
    });
    value.addEventListener("focusin", ({ target }) => {
      value.querySelector('[tabindex="0"]').tabIndex = -1;
      target.tabIndex = 0;
    });
    this.#clear();
    byId("detail").textContent = "Press Run to see where each token of the value comes from.";
  }

  start() {
    this.#clear();
    this.showStatus("Running");
    byId("value-pane").scrollIntoView({ block: "nearest" });
  }

  add({ choices, usage }) {
    if (usage) {
      const { prompt_tokens: read, completion_tokens: written } = usage;
      byId("usage").textContent = `${counted(read, "token")} in, ${formatCount(written)} out`;
    }
    if (!choices?.length) return;
    const { delta, token_trace: trace, finish_reason: finishReason } = choices[0];
    const scroller = byId("answer");
    const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 8;
    if (delta?.reasoning_content) {
      byId("thinking").hidden = false;
      byId("thoughts").append(delta.reasoning_content);
    }
    for (const token of trace ?? []) this.#addToken(token);
    if (following) scroller.scrollTop = scroller.scrollHeight;
    this.#finishReason = finishReason ?? this.#finishReason;
    this.#cut = choices[0].cut ?? {};
  }

  finish() {
    if (this.#finishReason !== "length") return this.showStatus("Complete", "good");
    const causes = Object.values(this.#cut);
    if (causes.length > 0 && !causes.includes("budget")) {
      const places = Object.keys(this.#cut).map((pointer) => pointer || "the top level");
      const reason = `The value is valid, but the schema forbade the model's own at ${places.join(", ")}.`;
      return this.showStatus("Cut by a bound", "", reason);
    }
    const notice = "The value is valid, but was closed early to fit max tokens.";
    this.showStatus("Closed early", "", notice);
  }

  /** `tone` is "good", "bad" or "". */
  showStatus(label, tone = "", notice = "") {
    Object.assign(byId("status"), { textContent: label, className: label && `status ${tone}` });
    Object.assign(byId("notice"), { textContent: notice, className: tone });
  }

  #clear() {
    this.text = "";
    this.#finishReason = null;
    this.#counts = {};
    for (const id of ["value", "thoughts", "overrulings", "usage", "legend"]) {
      byId(id).replaceChildren();
    }
    for (const [source, { name, meaning }] of Object.entries(SOURCES)) {
      const node = element("b", {}, "0");
      this.#counts[source] = { node, count: 0 };
      byId("legend").append(element("li", { title: meaning }, sourceLabel(source, name), node));
    }
    byId("thinking").hidden = true;
    byId("copy-value").disabled = true;
    byId("detail").textContent = "Point at a token, or Tab to the value and use the arrow keys.";
  }

  #addToken(token) {
    const node = sourceLabel(token.source, token.text);
    node.tabIndex = byId("value").hasChildNodes() ? -1 : 0;
    this.#tokenOf.set(node, token);
    byId("value").append(node);
    if (token.wanted) this.#addOverruling(token, node);
    const tally = this.#counts[token.source];
    tally.node.textContent = formatCount(++tally.count);
    this.text += token.text;
    byId("copy-value").disabled = false;
  }

  #addOverruling(token, node) {
    const row = element(
      "tr",
      { onpointerenter: () => this.#explain(node), onclick: () => node.focus() },
      element("td.before", {}, ending(this.text) || element("i", {}, "the start")),
      element("td", {}, tokenLabel(token.wanted)),
      element("td", {}, tokenLabel(token)),
      element("td", {}, sourceLabel(token.source, token.source)),
    );
    byId("overrulings").append(row);
  }

  #explain(node) {
    if (!this.#tokenOf.has(node)) return;
    this.#current?.classList.remove("current");
    this.#current = node;
    node.classList.add("current");
    byId("detail").replaceChildren(...explanation(this.#tokenOf.get(node)));
  }
}
