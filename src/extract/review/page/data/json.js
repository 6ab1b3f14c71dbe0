// JSON in which an object is a Map and a number a Decimal. The browser's own parser would round
// numbers, move keys such as "2" to the front, and drop a repeated key without a word.

import { Decimal } from "./decimal.js";

const TOKEN = /[ \t\r\n]*("[^"\\]*(?:\\.[^"\\]*)*"|[\w.+-]+|[\s\S]|$)/y;
const WORDS = new Map([
  ["null", null],
  ["true", true],
  ["false", false],
]);

export class JsonError extends Error {
  constructor(message, offset) {
    super(message);
    this.offset = offset;
  }
}

/** Throws JsonError. */
export function parseJson(text, maxDepth = Infinity) {
  let token;
  let end = 0;
  const advance = () => {
    TOKEN.lastIndex = end;
    token = TOKEN.exec(text)[1];
    end = TOKEN.lastIndex;
  };
  const fail = (message) => {
    throw new JsonError(message, end - token.length);
  };
  const skip = (mark, expected) => (token === mark ? advance() : fail(`expected ${expected}`));
  const decodeString = () => {
    try {
      return JSON.parse(token);
    } catch {
      return fail("this string has no end, a line break or a bad escape");
    }
  };
  const readEach = (closer, readOne) => {
    advance();
    for (let isFirst = true; token !== closer; isFirst = false) {
      if (!isFirst) skip(",", `a comma or ${closer}`);
      readOne();
    }
  };
  const readMember = (object, depth) => {
    const key = token[0] === '"' ? decodeString() : fail("expected a key in double quotes");
    if (object.has(key)) fail(`the key ${token} is repeated`);
    advance();
    skip(":", "a colon");
    object.set(key, readValue(depth));
  };
  const readValue = (depth) => {
    if (depth > maxDepth) fail(`nested more than ${maxDepth} deep`);
    let value;
    if (token === "{") {
      value = new Map();
      readEach("}", () => readMember(value, depth + 1));
    } else if (token === "[") {
      value = [];
      readEach("]", () => value.push(readValue(depth + 1)));
    } else if (token[0] === '"') {
      value = decodeString();
    } else if (WORDS.has(token)) {
      value = WORDS.get(token);
    } else {
      value = Decimal.canRead(token) ? new Decimal(token) : fail("expected a value");
    }
    advance();
    return value;
  };
  advance();
  const value = readValue(0);
  return token === "" ? value : fail("expected the end");
}

export function typeOf(value) {
  if (value === null) return "null";
  if (value instanceof Decimal) return "number";
  return Array.isArray(value) ? "array" : typeof value;
}

export const isContainer = (value) => value instanceof Map || Array.isArray(value);

/** Pairs of a key or an index, and a value. */
export const childrenOf = (value) => (isContainer(value) ? [...value.entries()] : []);

/** On one line, unless given a `margin` such as "\n". */
export function writeJson(value, margin = "") {
  if (value instanceof Decimal) return value.text;
  if (!isContainer(value)) {
    // Some readers of lines take these three for line breaks.
    const escaped = (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, escaped);
  }
  const inner = margin && `${margin}  `;
  const label = (key) => (value instanceof Map ? `${writeJson(key)}: ` : "");
  const items = childrenOf(value).map(([key, child]) => label(key) + writeJson(child, inner));
  const body = items.length ? inner + items.join(`,${inner || " "}`) + margin : "";
  return value instanceof Map ? `{${body}}` : `[${body}]`;
}

/** The same for values that JSON Schema calls equal, such as 1 and 1.0. */
export function fingerprint(value) {
  if (value instanceof Decimal) return Object.values(value.parts).join(" ");
  if (Array.isArray(value)) return `[${value.map(fingerprint)}]`;
  if (!(value instanceof Map)) return JSON.stringify(value);
  return `{${[...value].map(([key, child]) => JSON.stringify(key) + fingerprint(child)).sort()}}`;
}

export const isEqual = (a, b) => a === b || fingerprint(a) === fingerprint(b);

/** Spelling and key order count too. */
export const isIdentical = (a, b) => a === b || writeJson(a) === writeJson(b);
