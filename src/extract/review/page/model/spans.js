// A span in the page is `[start, end]` in UTF-16 units. Rows give theirs in code points.

import { Decimal } from "../data/decimal.js";

export const escapePattern = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A function from a row's span to the page's, or to null if it does not lie in `text`. */
export function spanConverter(text) {
  // The place, in code points, of each character that takes two units.
  const wide = Array.from(text.matchAll(/[\u{10000}-\u{10FFFF}]/gu), ({ index }, i) => index - i);
  const toUnits = (point) => {
    let [low, high] = [0, wide.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (wide[middle] < point) low = middle + 1;
      else high = middle;
    }
    return point + low;
  };
  return (span) => {
    const [start, end] = Array.isArray(span) ? span.map((point) => toUnits(Number(point))) : [];
    return start >= 0 && start < end && end <= text.length ? [start, end] : null;
  };
}

/** The first place where `text` spells a string or a number just so. */
export function findSpan(text, value) {
  if (typeof value === "string") {
    const start = value ? text.indexOf(value) : -1;
    return start < 0 ? null : [start, start + value.length];
  }
  if (!(value instanceof Decimal)) return null;
  const start = text.search(String.raw`(?<!\d[.,]?)${escapePattern(value.text)}(?![.,]?\d)`);
  return start < 0 ? null : [start, start + value.text.length];
}
