// One document: the model's answer, and what the reviewer has made of it.

import { isIdentical } from "../data/json.js";
import { isLeaf, pointerOf, valueAt, walk } from "../data/paths.js";
import { blankAt } from "../schema/shapes.js";
import { problemsAsLabel } from "../schema/validator.js";
import { applyEdit, pathBefore } from "./edits.js";
import { findSpan, spanConverter } from "./spans.js";

/** A state is all that is stored and undone. */
const UNTOUCHED = { edits: [], confirmed: false };

const listOrNone = (value) => (Array.isArray(value) ? value : []);

export class Row {
  #references;
  #evidence;
  #cuts;
  #fields;
  #convertSpan;

  constructor(source, references) {
    for (const name of ["key", "id", "text", "error", "warning", "label"])
      this[name] = source.get(name);
    this.group = source.get("group") ?? this.label?.get("group");
    this.#references = references;
    this.#evidence = source.get("fields") ?? new Map();
    this.#cuts = source.get("cut") ?? new Map();
    this.hasFailed = this.error !== undefined;
    this.answer = !this.hasFailed ? source.get("data") : this.text ? blankAt(references, []) : null;
    this.restore(UNTOUCHED);
  }

  /** The state before any work in this page: an earlier label is already confirmed. */
  get start() {
    if (!this.label) return UNTOUCHED;
    return { edits: [{ kind: "set", path: [], value: this.label.get("data") }], confirmed: true };
  }

  restore(state) {
    this.data = state.edits.reduce(applyEdit, this.answer);
    this.state = state;
    this.isEdited = !isIdentical(this.data, this.answer);
    this.problems = this.text ? problemsAsLabel(this.#references, this.data, this.text) : [];
    this.#fields = undefined;
  }

  /** A failed row's blank form is nobody's answer, so it is not counted as invalid. */
  get isInvalid() {
    return this.problems.length > 0 && (!this.hasFailed || this.isEdited || this.state.confirmed);
  }

  get isLabel() {
    return this.state.confirmed && this.problems.length === 0;
  }

  problemsAfter(edit) {
    return problemsAsLabel(this.#references, applyEdit(this.data, edit), this.text);
  }

  /** Each value by its pointer, in order. A root container is left out unless it has news. */
  get fields() {
    if (this.#fields) return this.#fields;
    const fields = new Map();
    for (const [path, value] of walk(this.data))
      fields.set(pointerOf(path), this.#describe(path, value));
    for (const { path, message } of this.problems)
      fields.get(pointerOf(path)).problems.add(message);
    const root = fields.get("");
    if (!isLeaf(root.value) && root.problems.size === 0 && !root.cut) fields.delete("");
    this.#fields = fields;
    return fields;
  }

  /** The field at `path`, or else the nearest around it, or else the first. */
  fieldNear(path) {
    for (let length = path.length; length > 0; length -= 1) {
      const field = this.fields.get(pointerOf(path.slice(0, length)));
      if (field) return field;
    }
    return this.fields.values().next().value;
  }

  spanOf(field) {
    if (field.span !== undefined) return field.span;
    if (field.isEdited) {
      const isSource = (edit) => edit.span && edit.value === field.value;
      field.span = this.state.edits.findLast(isSource)?.span ?? findSpan(this.text, field.value);
    } else {
      this.#convertSpan ??= spanConverter(this.text);
      field.span = this.#convertSpan(field.evidence?.get("span"));
    }
    return field.span;
  }

  /** Evidence follows an item as others come and go, and no longer speaks for a changed value. */
  #describe(path, value) {
    const origin = pathBefore(this.state.edits, path);
    const guess = origin ? valueAt(this.answer, origin) : undefined;
    const isEdited = isLeaf(value) && (guess === undefined || !isIdentical(value, guess));
    const pointer = origin && pointerOf(origin);
    const evidence = this.#evidence.get(pointer);
    const current = isEdited ? undefined : evidence;
    return {
      path,
      value,
      isEdited,
      evidence,
      guess: this.hasFailed ? undefined : guess,
      confidence: current && Number(current.get("confidence")),
      marks: listOrNone(current?.get("marks")),
      alternatives: listOrNone(evidence?.get("alternatives")),
      cut: isEdited ? undefined : this.#cuts.get(pointer),
      problems: new Set(),
    };
  }
}
