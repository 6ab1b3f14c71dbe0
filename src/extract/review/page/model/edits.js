// An edit is `{kind, path, value}`, where `kind` is "set", "insert" or "remove". A new key goes
// `before` another, and a value that was taken from the document has its `span`.

import { startsWith } from "../data/paths.js";

function editChild(container, step, { kind, value, before }) {
  const isList = Array.isArray(container);
  const entries = [...container.entries()];
  const placeOf = (key) => entries.findIndex(([each]) => each === key);
  const found = placeOf(kind === "insert" && !isList ? before : step);
  const added = kind === "remove" ? [] : [[step, value]];
  entries.splice(found < 0 ? entries.length : found, kind === "insert" ? 0 : 1, ...added);
  return isList ? entries.map(([, item]) => item) : new Map(entries);
}

/** `data` stays as it was. */
export function applyEdit(data, edit) {
  const [step, ...rest] = edit.path;
  if (step === undefined) return edit.value;
  if (rest.length === 0) return editChild(data, step, edit);
  const child = data instanceof Map ? data.get(step) : data[step];
  return editChild(data, step, { kind: "set", value: applyEdit(child, { ...edit, path: rest }) });
}

/** Where `path` leads once the item at `place` has come (+1) or gone (-1). Null if it has gone. */
function shifted(path, place, change) {
  const depth = place.length - 1;
  const isSibling =
    path && typeof place[depth] === "number" && startsWith(path, place.slice(0, depth));
  if (!isSibling || !(path[depth] >= place[depth])) return path;
  return change < 0 && path[depth] === place[depth] ? null : path.with(depth, path[depth] + change);
}

const GROWTH = { set: 0, insert: 1, remove: -1 };

export const pathAfter = (edits, start) =>
  edits.reduce((path, edit) => shifted(path, edit.path, GROWTH[edit.kind]), start);

export const pathBefore = (edits, end) =>
  edits.reduceRight((path, edit) => shifted(path, edit.path, -GROWTH[edit.kind]), end);
