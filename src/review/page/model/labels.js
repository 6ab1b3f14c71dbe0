// Rows as labelled records, which `ferrule train` and `ferrule eval` read.

import { writeJson } from "../data/json.js";

function recordOf({ id, text, data, group }, more = []) {
  const members = [["id", id], ["text", text], ["data", data], ["group", group], ...more];
  return `${writeJson(new Map(members.filter(([, value]) => value !== undefined)))}\n`;
}

export const labelLines = (rows) => rows.filter((row) => row.isLabel).map((row) => recordOf(row));

/** Every row that has a valid answer, whether anybody has checked it or not. */
export const correctedLines = (rows) =>
  rows
    .filter((row) => row.isLabel || (!row.hasFailed && !row.isInvalid))
    .map((row) => recordOf(row, [["confirmed", row.isLabel]]));
