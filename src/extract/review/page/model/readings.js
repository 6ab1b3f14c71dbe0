// The values that some typed or selected text may stand for, the likeliest first.

import { Decimal } from "../data/decimal.js";
import { typeOf, writeJson } from "../data/json.js";

export const plainTextOf = (value) => (typeof value === "string" ? value : writeJson(value));

export const withoutRepeats = (values) => [
  ...new Map(values.map((value) => [writeJson(value), value])).values(),
];

const NUMBER_STYLES = [
  /^([+-]?)(\d*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)(?:\.(\d+))?$/,
  /^([+-]?)(\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,(\d+))?$/,
];

/** "€ 1.250,50" has one reading, and "1,250" has two. */
function numbersIn(text) {
  const bare = text
    .normalize("NFKC")
    .replace(/[\p{Sc}%]/gu, "")
    .replace("−", "-")
    .trim();
  const spellings = Decimal.canRead(bare) ? [bare] : [];
  for (const style of /\d/.test(bare) ? NUMBER_STYLES : []) {
    const [matched, sign, whole, fraction] = style.exec(bare) ?? [];
    if (!matched) continue;
    const digits = whole.replace(/\D/g, "").replace(/^0+/, "") || "0";
    spellings.push((sign === "-" ? "-" : "") + digits + (fraction ? `.${fraction}` : ""));
  }
  return spellings.map((spelling) => new Decimal(spelling));
}

/** `exact` readings spell the whole text, and `partial` ones are choices that contain it. */
export function readingsOf(text, shape, current) {
  const wanted = text.trim().toLowerCase();
  const placeIn = (choice) => plainTextOf(choice).toLowerCase().indexOf(wanted);
  const containing = shape.choices.filter((choice) => placeIn(choice) >= 0);
  const named = containing.filter((choice) =>
    wanted ? plainTextOf(choice).toLowerCase() === wanted : choice === null,
  );
  const spelledSo = named.filter((choice) => !wanted || plainTextOf(choice) === text);
  const numbers = shape.types.includes("number") ? numbersIn(text) : [];
  const strings = shape.types.includes("string") ? [text] : [];
  const free = typeOf(current) === "string" ? [...strings, ...numbers] : [...numbers, ...strings];
  return {
    exact: withoutRepeats([...spelledSo, ...free, ...named]),
    partial: containing.sort((a, b) => Math.sign(placeIn(a)) - Math.sign(placeIn(b))),
  };
}
