// The answer for one document, with a line for each value.

import { isLeaf } from "../data/paths.js";
import { shapeAt } from "../schema/shapes.js";
import { byId, counted, element } from "./dom.js";
import {
  nameOfPath,
  nameOfRow,
  nameOfStep,
  showConfidence,
  showValue,
  warningsOf,
} from "./values.js";

/** A long answer is shown this many lines at a time. */
const FIELDS_SHOWN = 100;

function statusOf(row) {
  if (row.isInvalid) return ["Breaks the schema", "bad"];
  if (row.isLabel) return ["Confirmed", "good"];
  if (row.isEdited) return ["Edited, not confirmed", "edited"];
  return row.hasFailed ? ["Failed", "bad"] : ["Not checked", ""];
}

export class FieldsView {
  #review;
  #onEdit;
  #shownRow;

  constructor(review, onEdit) {
    this.#review = review;
    this.#onEdit = onEdit;
  }

  /** Where an editor for the current field goes. */
  get currentLine() {
    return byId("fields").querySelector('[aria-current="true"]');
  }

  draw() {
    const { row } = this.#review;
    const [status, tone] = statusOf(row);
    Object.assign(byId("row-id"), { textContent: nameOfRow(row), title: nameOfRow(row) });
    Object.assign(byId("row-status"), { textContent: status, className: `status ${tone}` });
    const advice = row.text
      ? "You can fill in the answer yourself."
      : "Without text, it cannot be a label.";
    byId("row-error").replaceChildren(
      ...(row.hasFailed ? [element("p", {}, row.error), advice] : []),
    );
    byId("row-warning").textContent = row.warning ? `Check the original: ${row.warning}` : "";
    byId("confirm").hidden = row.isLabel || !row.text;
    byId("confirm").classList.toggle("primary", row.problems.length === 0);
    byId("withdraw").hidden = !row.isLabel;
    byId("fields").replaceChildren(...(row.text ? this.#showFields() : []));
    if (this.#shownRow !== row) byId("answer").scrollTop = 0;
    this.#shownRow = row;
    this.currentLine?.scrollIntoView({ block: "nearest" });
  }

  #showFields() {
    const { row, field: current } = this.#review;
    const fields = [...row.fields.values()];
    const start = Math.floor(fields.indexOf(current) / FIELDS_SHOWN) * FIELDS_SHOWN;
    const end = Math.min(fields.length, start + FIELDS_SHOWN);
    const link = (count, word, field) => {
      const onclick = () => this.#review.focus(field.path);
      return count ? [element("button.more", { onclick }, counted(count, `${word} field`))] : [];
    };
    return [
      ...link(start, "earlier", fields[start - 1]),
      ...fields.slice(start, end).map((field) => this.#showField(field, field === current)),
      ...link(fields.length - end, "later", fields[end]),
    ];
  }

  #showField(field, isCurrent) {
    const { path, value } = field;
    const summary = element(
      "div.summary",
      { onclick: () => (isCurrent ? this.#onEdit() : this.#review.focus(path)) },
      element("bdi.name", {}, path.length > 0 ? nameOfStep(path.at(-1)) : nameOfPath(path)),
      element(
        "div.content",
        {},
        showValue(value, isCurrent ? 5000 : 500),
        this.#notesOn(field, isCurrent),
      ),
      showConfidence(field),
    );
    const line = element("div.field", { ariaCurrent: String(isCurrent) }, summary);
    line.classList.toggle("heading", !isLeaf(value));
    line.style.setProperty("--depth", Math.min(6, Math.max(0, path.length - 1)));
    return line;
  }

  #notesOn(field, isCurrent) {
    const { references, row } = this.#review;
    const description = isCurrent && shapeAt(references, field.path).description;
    const warnings = warningsOf(field).map((warning) => element("span.warning", {}, warning));
    const others = field.alternatives.map((value) => showValue(value));
    const hasGuess = field.isEdited && field.guess !== undefined;
    const problemClass = row.isInvalid ? "div.problem" : "div.note";
    return [
      warnings.length > 0 && element("div.warnings", {}, warnings),
      others.length > 0 && element("div.note.others", {}, "also found: ", others),
      hasGuess && element("div.note", {}, "was ", element("s", {}, showValue(field.guess))),
      ...[...field.problems].map((message) => element(problemClass, {}, message)),
      description && element("div.note", {}, description),
    ];
  }
}
