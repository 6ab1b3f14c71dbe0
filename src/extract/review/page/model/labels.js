// Rows as labelled records, which `ferrule train` and `ferrule eval` read.

import { isEqual, writeJson } from "../data/json.js";

const lineOf = (record) => `${writeJson(record)}\n`;

function recordOf({ id, text, data, group, label }, more = []) {
  // An earlier label's own schema and sentence fit only its own answer.
  const isKept = label && isEqual(data, label.get("data"));
  const kept = isKept ? ["schema", "plaintext"].map((key) => [key, label.get(key)]) : [];
  const members = [["id", id], ["text", text], ["data", data], ["group", group], ...kept, ...more];
  return lineOf(new Map(members.filter(([, value]) => value !== undefined)));
}

export const labelLines = (rows, otherLabels) => [
  ...otherLabels.map(lineOf),
  ...rows.filter((row) => row.isLabel).map((row) => recordOf(row)),
];

/** Every row that has a valid answer, whether anybody has checked it or not. */
export const correctedLines = (rows) =>
  rows
    .filter((row) => row.isLabel || (!row.hasFailed && !row.isInvalid))
    .map((row) => recordOf(row, [["confirmed", row.isLabel]]));
