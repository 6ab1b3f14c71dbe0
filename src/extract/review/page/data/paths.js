// A path is a list of steps into a value: strings for keys, and numbers for items.

import { childrenOf, isContainer } from "./json.js";

export const pointerOf = (path) =>
  path.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

export const startsWith = (path, prefix) => prefix.every((step, i) => path[i] === step);

/** Undefined if nothing is there. */
export function valueAt(root, path) {
  return path.reduce((value, step) => {
    if (value instanceof Map) return value.get(step);
    return Array.isArray(value) && typeof step === "number" ? value[step] : undefined;
  }, root);
}

export const isLeaf = (value) => !isContainer(value) || (value.size ?? value.length) === 0;

/** Pairs of a path and a value: the root, and everything in it in order. */
export function* walk(value, path = []) {
  yield [path, value];
  for (const [step, child] of childrenOf(value)) yield* walk(child, [...path, step]);
}
