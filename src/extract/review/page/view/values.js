// How names, values and evidence are shown, alike in every pane.

import { childrenOf, isContainer, typeOf } from "../data/json.js";
import { plainTextOf } from "../model/readings.js";
import { counted, element } from "./dom.js";

const MARK_NAMES = new Map([
  ["not_in_document", "not in the document"],
  ["only_in_example", "only in an example"],
  ["part_of_word", "only part of a word"],
  ["repeated", "repeats an earlier item"],
  ["filled", "filled to meet the budget"],
  ["altered", "not what the model was writing"],
  ["separator_corrected", "separator corrected"],
  ["conflict", "chunks disagree"],
]);

const SPACE_SIGNS = { "\n": "↵", "\r": "↵", "\t": "⇥" };

export const nameOfStep = (step) => (typeof step === "number" ? `#${step + 1}` : step || '""');

export const nameOfPath = (path) => path.map(nameOfStep).join(" › ") || "The answer";

export const nameOfRow = (row) => shortened(plainTextOf(row.id), 300);

function shortened(text, length) {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

function showSpaces(spaces) {
  const signs = shortened(spaces, 20).replace(/\s/g, (space) => SPACE_SIGNS[space] ?? "␣");
  return signs && element("span.spaces", { title: "White space in the value" }, signs);
}

/** White space at either end would not be seen, so signs take its place. */
function showText(text, length) {
  const words = text.trim();
  const start = text.length - text.trimStart().length;
  const [before, after] = [text.slice(0, start), text.slice(start + words.length)];
  return [showSpaces(before), shortened(words, length), showSpaces(after)];
}

export function showValue(value, length = 200) {
  if (value === "") return element("span.value.null", {}, "empty text");
  if (!isContainer(value)) {
    return element(`bdi.value.${typeOf(value)}`, {}, showText(plainTextOf(value), length));
  }
  const { length: count } = childrenOf(value);
  const summary = Array.isArray(value)
    ? `list of ${counted(count, "item")}`
    : counted(count, "field");
  return element("span.value.container", {}, summary);
}

export function showConfidence({ confidence, isEdited }) {
  if (isEdited) return element("span.confidence.edited", {}, "edited");
  if (confidence === undefined) return element("span");
  const level = confidence < 0.5 ? "low" : confidence < 0.9 ? "middle" : "high";
  const title = "The model's probability for this value";
  return element(`span.confidence.${level}`, { title }, `${Math.round(100 * confidence)}%`);
}

export function warningsOf({ marks, cut }) {
  const names = marks.map((mark) => MARK_NAMES.get(mark) ?? plainTextOf(mark));
  return cut ? [cut === "budget" ? "cut by the budget" : "cut by a bound", ...names] : names;
}
