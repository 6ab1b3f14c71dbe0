// Every value of the job, the most doubtful first. The order is that of the model's answers, so
// nothing moves while the reviewer works.

import { isLeaf } from "../data/paths.js";

const KNOWN_FAULTS = ["filled", "altered", "conflict"];
const UNSUPPORTED = ["not_in_document", "only_in_example", "part_of_word", "repeated"];

/** Lower is more doubtful. Undefined for a container that has no fault of its own. */
function trustIn({ confidence, marks, cut, problems }) {
  const hasAny = (names) => marks.some((mark) => names.includes(mark));
  if (problems.size > 0 || cut || hasAny(KNOWN_FAULTS)) return (confidence ?? 0) - 2;
  return hasAny(UNSUPPORTED) ? confidence / 2 : confidence;
}

function entriesOf(row) {
  const fields = row.hasFailed ? [] : [...row.fields.values()];
  // A value that was cut short cuts the whole answer short, which is no second fault.
  const hasCutLeaf = fields.some(({ value, cut }) => cut && isLeaf(value));
  const isEcho = ({ path, value, problems }) =>
    hasCutLeaf && path.length === 0 && !isLeaf(value) && problems.size === 0;
  const entries = fields
    .filter((field) => !isEcho(field))
    .map((field) => ({ row, path: field.path, trust: trustIn(field) }));
  const ranked = entries.filter(({ trust }) => trust !== undefined);
  // A failed row has no value to doubt, and many of them would bury those that do.
  return ranked.length > 0 ? ranked : [{ row, path: [], trust: row.text ? 2 : 3 }];
}

/** The first lists values, and the others list each document once. */
export const LISTS = [
  {
    name: "To check",
    holds: (row) => row.text && !row.isLabel,
    whenEmpty: "Nothing is left to check.",
  },
  { name: "Confirmed", holds: (row) => row.isLabel, whenEmpty: "No document is confirmed yet." },
  {
    name: "Edited",
    holds: (row) => row.isEdited && !row.state.confirmed,
    whenEmpty: "No edit waits to be confirmed.",
  },
  { name: "Invalid", holds: (row) => row.isInvalid, whenEmpty: "No document breaks the schema." },
  {
    name: "Failed",
    holds: (row) => row.hasFailed && !row.isLabel,
    whenEmpty: "Every document has an answer.",
  },
];
export const [TO_CHECK, CONFIRMED, EDITED, INVALID, FAILED] = LISTS;

export class Queue {
  #entries;
  #firstOfRow = new Map();

  /** The rows must be untouched. */
  constructor(rows) {
    this.#entries = rows.flatMap(entriesOf).sort((a, b) => a.trust - b.trust);
    for (const [rank, entry] of this.#entries.entries()) {
      entry.rank = rank;
      if (!this.#firstOfRow.has(entry.row)) this.#firstOfRow.set(entry.row, entry);
    }
  }

  get first() {
    return this.#entries[0];
  }

  entriesIn(list) {
    const entries = list === TO_CHECK ? this.#entries : [...this.#firstOfRow.values()];
    return entries.filter(({ row }) => list.holds(row));
  }
}
