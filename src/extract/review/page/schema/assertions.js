// The keywords that judge a value without a subschema.

import { Decimal } from "../data/decimal.js";
import { fingerprint, isEqual, typeOf, writeJson } from "../data/json.js";
import { FORMATS } from "./formats.js";

const TYPE_NAMES = {
  null: "null",
  boolean: "true or false",
  integer: "a whole number",
  number: "a number",
  string: "text",
  array: "a list",
  object: "an object",
};

const compiledPatterns = new Map();

export function matchesPattern(pattern, text) {
  if (!compiledPatterns.has(pattern)) {
    try {
      compiledPatterns.set(pattern, new RegExp(pattern, "u"));
    } catch {
      // Schemas often escape marks that need no escape, which only the older syntax allows.
      compiledPatterns.set(pattern, new RegExp(pattern));
    }
  }
  return compiledPatterns.get(pattern).test(text);
}

/** Undefined if any type will do. */
export function typesOf(keywords) {
  if (!keywords.has("type")) return undefined;
  return [keywords.get("type"), keywords.get("nullable") === true ? "null" : []].flat();
}

/** Undefined unless the keywords list the values. */
export function constantsOf(keywords) {
  const listed = keywords.get("enum");
  if (!keywords.has("const")) return listed;
  const only = keywords.get("const");
  return listed ? listed.filter((value) => isEqual(value, only)) : [only];
}

export function mustBe(expected) {
  const names = [...new Set(expected)];
  if (names.length > 8) return `must be one of ${names.length} values, such as ${names[0]}`;
  return `must be ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names)}`;
}

/** What the value should have been, if it is of the wrong type or not among the constants. */
export function expectedInstead(keywords, value, draft) {
  const constants = constantsOf(keywords);
  if (constants && !constants.some((constant) => isEqual(constant, value))) {
    return constants.map((constant) => writeJson(constant));
  }
  const isWhole =
    value instanceof Decimal && (draft > 4 ? value.isInteger : !/[.eE]/.test(value.text));
  const fits = (type) => type === typeOf(value) || (type === "integer" && isWhole);
  const types = typesOf(keywords);
  return !types || types.some(fits) ? undefined : types.map((type) => TYPE_NAMES[type]);
}

export function* countFaults(count, least, most, noun) {
  const amount = (bound) => `${bound.text} ${noun}${Number(bound) === 1 ? "" : "s"}`;
  if (count < Number(least)) yield `must have at least ${amount(least)}`;
  if (count > Number(most)) yield `must have at most ${amount(most)}`;
}

function* numberFaults(keywords, number) {
  const sides = [
    ["minimum", "exclusiveMinimum", 1, "at least", "above"],
    ["maximum", "exclusiveMaximum", -1, "at most", "below"],
  ];
  for (const [closedName, openName, direction, within, beyond] of sides) {
    const closed = keywords.get(closedName);
    const open = keywords.get(openName) === true ? closed : keywords.get(openName);
    if (open && direction * number.compare(open) <= 0) yield `must be ${beyond} ${open.text}`;
    else if (closed && direction * number.compare(closed) < 0)
      yield `must be ${within} ${closed.text}`;
  }
  const divisor = keywords.get("multipleOf");
  if (divisor && !number.isMultipleOf(divisor)) yield `must be a multiple of ${divisor.text}`;
}

function* stringFaults(keywords, text, source) {
  const [least, most] = [keywords.get("minLength"), keywords.get("maxLength")];
  if (least || most) yield* countFaults([...text].length, least, most, "character");
  const pattern = keywords.get("pattern");
  if (pattern && !matchesPattern(pattern, text)) yield `must match ${pattern}`;
  const format = FORMATS.get(keywords.get("format"));
  if (format && !format.accepts(text)) {
    yield `must be a valid ${keywords.get("format")}, such as ${format.example}`;
  }
  if (keywords.get("x-verbatim") === true && !source.includes(text)) {
    yield "must be copied from the document, letter for letter";
  }
}

function* arrayFaults(keywords, items) {
  yield* countFaults(items.length, keywords.get("minItems"), keywords.get("maxItems"), "item");
  if (keywords.get("uniqueItems") && new Set(items.map(fingerprint)).size < items.length) {
    yield "must not repeat an item";
  }
}

function* objectFaults(keywords, { size }) {
  yield* countFaults(size, keywords.get("minProperties"), keywords.get("maxProperties"), "field");
}

const FAULTS = {
  number: numberFaults,
  string: stringFaults,
  array: arrayFaults,
  object: objectFaults,
};

/** Messages. `source` is the document's text. */
export const faultsOf = (keywords, value, source) =>
  FAULTS[typeOf(value)]?.(keywords, value, source) ?? [];
