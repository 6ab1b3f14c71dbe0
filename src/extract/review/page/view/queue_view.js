// The lists with their counts, and the part of one list that is in view.

import { CONFIRMED, LISTS, TO_CHECK } from "../model/queue.js";
import { byId, counted, element, formatCount } from "./dom.js";
import { nameOfPath, nameOfRow, showConfidence, showValue, warningsOf } from "./values.js";

/** In pixels. Every entry has this height, so its place follows from its index. */
const ENTRY_HEIGHT = 68;

export class QueueView {
  #review;
  #pane = byId("queue");
  #shown;

  constructor(review) {
    this.#review = review;
    this.#pane.addEventListener("scroll", () => this.#drawEntries());
    addEventListener("resize", () => this.#drawEntries());
  }

  draw() {
    const { entries, entry, list } = this.#review;
    this.#drawCounts();
    const unit = list === TO_CHECK ? "value" : "document";
    byId("queue-note").textContent =
      entries.length > 0 ? `${counted(entries.length, unit)}, most doubtful first` : list.whenEmpty;
    byId("entries").style.height = `${entries.length * ENTRY_HEIGHT}px`;
    if (this.#shown?.entry !== entry || this.#shown?.entries !== entries) this.#reveal();
    this.#shown = { entry, entries };
    this.#drawEntries();
  }

  #drawCounts() {
    const review = this.#review;
    const countIn = (list) => review.rows.filter(list.holds).length;
    for (const [index, list] of LISTS.entries()) {
      const button = byId("lists").children[index];
      const count = countIn(list);
      button.ariaPressed = String(list === review.list);
      button.classList.toggle("empty", count === 0);
      button.querySelector("b").textContent = formatCount(count);
    }
    const confirmed = countIn(CONFIRMED);
    Object.assign(byId("progress"), { max: review.rows.length, value: confirmed });
    byId("label-count").textContent = counted(confirmed + review.otherLabels.length, "label");
  }

  #reveal() {
    const index = this.#review.entries.indexOf(this.#review.entry);
    if (index < 0) return;
    const { scrollTop, clientHeight } = this.#pane;
    const lowest = (index + 3) * ENTRY_HEIGHT - clientHeight;
    this.#pane.scrollTop = Math.min(Math.max(scrollTop, lowest), (index - 1) * ENTRY_HEIGHT);
  }

  #drawEntries() {
    const first = Math.max(0, Math.floor(this.#pane.scrollTop / ENTRY_HEIGHT) - 2);
    const count = Math.ceil(this.#pane.clientHeight / ENTRY_HEIGHT) + 4;
    const entries = this.#review.entries.slice(first, first + count);
    byId("entries").style.paddingTop = `${first * ENTRY_HEIGHT}px`;
    byId("entries").replaceChildren(...entries.map((entry) => this.#showEntry(entry)));
  }

  #showEntry(entry) {
    const review = this.#review;
    const { row } = entry;
    const isCurrent = entry === review.entry;
    const properties = { ariaCurrent: String(isCurrent), onclick: () => review.open(entry) };
    const item = element("li.entry", properties, this.#partsOf(entry));
    item.classList.toggle("sibling", row === review.row && !isCurrent);
    item.style.height = `${ENTRY_HEIGHT}px`;
    return item;
  }

  #partsOf(entry) {
    const { row } = entry;
    const source = (warning) =>
      element(
        "span.source",
        {},
        element("span.id", {}, element("bdi", {}, nameOfRow(row))),
        warning && element("em", {}, warning),
      );
    if (row.hasFailed && !row.isEdited) {
      const error = element("span.value", {}, row.error);
      return [
        element("span.name", {}, "No answer"),
        element("span.confidence.low", {}, "failed"),
        error,
        source(),
      ];
    }
    const field = this.#review.fieldOf(entry);
    const name = element("bdi.name", {}, nameOfPath(field?.path ?? entry.path));
    if (!field)
      return [
        name,
        showConfidence({ isEdited: true }),
        element("span.value.null", {}, "removed"),
        source(),
      ];
    const warning = field.problems.size > 0 ? "breaks the schema" : warningsOf(field)[0];
    return [name, showConfidence(field), showValue(field.value), source(warning)];
  }
}
