// What to offer for the value at a path. A shape is only a guide: the validator has the last word.
//
// `types` are those that can be written freely, and `choices` the values that can be picked.
// Undefined stands for a schema that says nothing about the path.

import { fingerprint, typeOf } from "../data/json.js";
import { constantsOf, typesOf } from "./assertions.js";
import { subschemasAt } from "./validator.js";

const ANY_SHAPE = {
  types: ["string", "number", "array", "object"],
  choices: [true, false, null],
  keys: [],
  required: [],
};
const NO_SHAPE = { ...ANY_SHAPE, types: [], choices: [] };

const distinct = (values) => [...new Map(values.map((each) => [fingerprint(each), each])).values()];

function admittedBy(shape) {
  const choices = new Set(shape.choices.map(fingerprint));
  return (value) => shape.types.includes(typeOf(value)) || choices.has(fingerprint(value));
}

function bothShapes(a, b) {
  if (!a || !b) return a ?? b;
  return {
    types: a.types.filter((type) => b.types.includes(type)),
    choices: distinct([...a.choices.filter(admittedBy(b)), ...b.choices.filter(admittedBy(a))]),
    keys: distinct([...a.keys, ...b.keys]),
    required: distinct([...a.required, ...b.required]),
    description: a.description ?? b.description,
  };
}

function eitherShape(a, b) {
  if (!a || !b) return a ?? b;
  const [first, second = first] = [a, b].filter((shape) => shape.types.includes("object"));
  return {
    types: distinct([...a.types, ...b.types]),
    choices: distinct([...a.choices, ...b.choices]),
    keys: distinct([...a.keys, ...b.keys]),
    required: first?.required.filter((key) => second.required.includes(key)) ?? [],
    description: a.description ?? b.description,
  };
}

function ownShape(keywords) {
  const types = typesOf(keywords)?.map((type) => (type === "integer" ? "number" : type));
  const allows = (type) => !types || types.includes(type);
  const constants = constantsOf(keywords);
  const required = keywords.get("required") ?? [];
  const description = keywords.get("description");
  return {
    types: constants ? [] : ANY_SHAPE.types.filter(allows),
    choices: (constants ?? ANY_SHAPE.choices).filter((value) => allows(typeOf(value))),
    keys: distinct([...(keywords.get("properties")?.keys() ?? []), ...required]),
    required,
    description: typeof description === "string" ? description : undefined,
  };
}

function shapeUnder(references, schema, path) {
  const site = references.siteOf(schema);
  if (!site) return schema === false ? NO_SHAPE : undefined;
  const { keywords } = site;
  const shapesOf = (schemas, rest = path) =>
    (schemas ?? []).map((each) => shapeUnder(references, each, rest));
  const oneOf = (schemas) => shapesOf(schemas).reduce(eitherShape, undefined);

  const certain = [
    path.length === 0
      ? [ownShape(keywords)]
      : shapesOf(subschemasAt(keywords, path[0]), path.slice(1)),
    shapesOf(references.targetsOf(site)),
    shapesOf(keywords.get("allOf")),
    [oneOf(keywords.get("anyOf")), oneOf(keywords.get("oneOf"))],
  ]
    .flat()
    .reduce(bothShapes);
  const dependent = keywords.get("dependentSchemas")?.values() ?? [];
  const conditional = oneOf([keywords.get("then"), keywords.get("else"), ...dependent]);
  if (!certain || !conditional) return certain ?? conditional;
  return { ...certain, keys: distinct([...certain.keys, ...conditional.keys]) };
}

export const shapeAt = (references, path) =>
  shapeUnder(references, references.root, path) ?? ANY_SHAPE;

/**
 * A container with the keys that it requires. Scalars in it are null, so that none can pass for a
 * value that somebody chose. `depth` ends a schema that contains itself.
 */
export function blankContainer(references, path, type, depth = 0) {
  if (type === "array") return [];
  const { keys, required } = shapeAt(references, path);
  const blankMember = (key) => {
    const { choices } = shapeAt(references, [...path, key]);
    return choices.includes(null) || depth > 8
      ? null
      : blankAt(references, [...path, key], depth + 1);
  };
  return new Map(
    keys.filter((key) => required.includes(key)).map((key) => [key, blankMember(key)]),
  );
}

export function blankAt(references, path, depth = 0) {
  const { types, choices } = shapeAt(references, path);
  if (types.length === 0 && choices.length === 1) return choices[0];
  const isScalar = types.length === 0 || types.includes("string") || types.includes("number");
  return isScalar ? null : blankContainer(references, path, types[0], depth);
}
