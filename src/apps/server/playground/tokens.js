// Puts the entries of a token trace into words.

import { element } from "../../../extract/review/page/view/dom.js";

export const SOURCES = {
  model: { name: "model's choice", meaning: "The model chose it." },
  forced: { name: "forced", meaning: "The schema left no choice, so the model was not asked." },
  mask: { name: "overruled by the mask", meaning: "The model's favourite broke the schema." },
  budget: { name: "overruled by the budget", meaning: "Its choice did not fit max tokens." },
};

const SIGNS = { " ": "␣", "\n": "↵", "\r": "␍", "\t": "⇥" };

/** Tokens often differ only in white space. */
const withSigns = (text) => text.replace(/[ \n\r\t]/g, (space) => SIGNS[space]);

function percent(probability) {
  if (probability < 0.001) return "<0.1%";
  if (probability > 0.999 && probability < 1) return ">99.9%";
  return `${(100 * probability).toFixed(1)}%`;
}

/** A token's text, with the probability that the model gave it before the mask. */
export function tokenLabel({ text, probability }) {
  return [
    text ? element("code", {}, withSigns(text)) : element("i", {}, "no text"),
    probability !== null && element("span.note", {}, ` ${percent(probability)}`),
  ].filter(Boolean);
}

export function explanation(token) {
  const wanted = token.wanted ? [" It wanted ", ...tokenLabel(token.wanted)] : [];
  return [...tokenLabel(token), ` · ${SOURCES[token.source].meaning}`, ...wanted];
}

export const sourceLabel = (source, text) => element(`span.token.${source}`, {}, text);
