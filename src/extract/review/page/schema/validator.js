// Checks a value against the schema. A problem is `{path, message}`.

import { Decimal } from "../data/decimal.js";
import { writeJson } from "../data/json.js";
import { walk } from "../data/paths.js";
import { countFaults, expectedInstead, faultsOf, matchesPattern, mustBe } from "./assertions.js";

/** The subschemas for one key or index, other than by `unevaluated*`. */
export function subschemasAt(keywords, step) {
  let found;
  if (typeof step === "number") {
    const items = keywords.get("items");
    const [prefix, rest] = Array.isArray(items)
      ? [items, keywords.get("additionalItems")]
      : [keywords.get("prefixItems"), items];
    found = [prefix?.[step] ?? rest];
  } else {
    const patterns = [...(keywords.get("patternProperties") ?? [])];
    found = patterns
      .filter(([pattern]) => matchesPattern(pattern, step))
      .map(([, schema]) => schema);
    found.push(keywords.get("properties")?.get(step));
    if (found[0] === undefined) found = [keywords.get("additionalProperties")];
  }
  return found.filter((schema) => schema !== undefined);
}

/** What one subschema makes of one value. */
class Verdict {
  problems = [];
  /** The keys or indexes of this value that a subschema was applied to. */
  evaluated = new Set();
  /** At any depth: the objects that declare their keys, and pairs of an object and an asked key. */
  declaring = [];
  asked = [];

  get holds() {
    return this.problems.length === 0;
  }

  includeChild(other) {
    for (const list of ["problems", "declaring", "asked"]) {
      for (const item of other[list]) this[list].push(item);
    }
  }

  include(other) {
    this.includeChild(other);
    for (const step of other.evaluated) this.evaluated.add(step);
  }
}

/** Of the arms that all failed, the problems of the one that the value most resembles. */
function nearestMiss(arms, path) {
  const isOtherKind = ({ problems: [first] }) => first.expected && first.path === path;
  const near = arms.filter((arm) => !isOtherKind(arm));
  if (near.length === 0) {
    const expected = arms.flatMap((arm) => arm.problems[0].expected);
    return [{ path, expected, message: mustBe(expected) }];
  }
  // A wrong constant is likely to be another arm's tag.
  const distance = ({ problems }) =>
    problems.reduce((sum, { expected }) => sum + (expected?.length === 1 ? 10 : 1), 0);
  return near.reduce((best, arm) => (distance(arm) < distance(best) ? arm : best)).problems;
}

/** One subschema, being applied to one value. */
class Application {
  verdict = new Verdict();

  constructor(context, site, value, path) {
    const { scope } = context;
    const isEntered = scope.includes(site.resource);
    this.context = isEntered ? context : { ...context, scope: [...scope, site.resource] };
    Object.assign(this, { site, keywords: site.keywords, value, path });
  }

  run() {
    const { keywords, value, path, verdict } = this;
    const expected = expectedInstead(keywords, value, this.site.resource.draft);
    if (expected) {
      verdict.problems.push({ path, expected, message: mustBe(expected) });
      return verdict;
    }
    for (const message of faultsOf(keywords, value, this.context.source)) this.#fail(message);
    this.#applyCombinators();
    this.#applyCondition();
    if (value instanceof Map) {
      this.#applyKeyRules();
      this.#applyToChildren("unevaluatedProperties");
    } else if (Array.isArray(value)) {
      this.#applyContains();
      this.#applyToChildren("unevaluatedItems");
    }
    return verdict;
  }

  #fail(message, path = this.path) {
    this.verdict.problems.push({ path, message });
  }

  #judge(schema, value = this.value, path = this.path) {
    return judge(this.context, schema, value, path);
  }

  #applyCombinators() {
    const { keywords, verdict, context } = this;
    const targets = context.references.targetsOf(this.site, context.scope);
    for (const schema of [...targets, ...(keywords.get("allOf") ?? [])]) {
      verdict.include(this.#judge(schema));
    }
    for (const name of ["anyOf", "oneOf"].filter((each) => keywords.has(each))) {
      const arms = keywords.get(name).map((schema) => this.#judge(schema));
      const held = arms.filter((arm) => arm.holds);
      if (held.length === 0)
        verdict.problems = verdict.problems.concat(nearestMiss(arms, this.path));
      if (held.length > 1 && name === "oneOf") this.#fail("fits more than one arm of a oneOf");
      // An arm that declares no keys would let any through.
      for (const arm of held) verdict.include(held.length > 1 ? { ...arm, declaring: [] } : arm);
    }
  }

  #applyCondition() {
    const { keywords, verdict } = this;
    if (keywords.has("not")) {
      const opposite = this.#judge(keywords.get("not"));
      if (opposite.holds) this.#fail("is ruled out by the schema");
      verdict.asked = verdict.asked.concat(opposite.asked);
    }
    if (keywords.has("if")) {
      const condition = this.#judge(keywords.get("if"));
      if (condition.holds) verdict.include({ ...condition, declaring: [] });
      else verdict.asked = verdict.asked.concat(condition.asked);
      verdict.include(this.#judge(keywords.get(condition.holds ? "then" : "else") ?? true));
    }
  }

  #applyKeyRules() {
    const { keywords, verdict, value } = this;
    const require = (keys, reason = "") => {
      for (const key of keys) {
        if (value.has(key)) verdict.asked.push([value, key]);
        else this.#fail(`lacks the field ${writeJson(key)}${reason}`);
      }
    };
    require(keywords.get("required") ?? []);
    for (const name of ["dependencies", "dependentRequired", "dependentSchemas"]) {
      for (const [key, rule] of keywords.get(name) ?? []) {
        if (!value.has(key)) continue;
        if (Array.isArray(rule)) require([key, ...rule], `, which goes with ${writeJson(key)}`);
        else verdict.include(this.#judge(rule));
      }
    }
    for (const key of keywords.has("propertyNames") ? value.keys() : []) {
      const [problem] = this.#judge(keywords.get("propertyNames"), key).problems;
      if (problem) this.#fail(`has a name that ${problem.message}`, [...this.path, key]);
    }
    const declared = keywords.get("properties")?.size;
    if (declared > 0 && declared >= Number(keywords.get("minProperties") ?? 0)) {
      verdict.declaring.push(value);
    }
  }

  #applyContains() {
    const { keywords } = this;
    if (!keywords.has("contains")) return;
    let count = 0;
    for (const [index, item] of this.value.entries()) {
      if (!this.#judge(keywords.get("contains"), item).holds) continue;
      count += 1;
      if (this.site.resource.draft >= 2020) this.verdict.evaluated.add(index);
    }
    const [least, most] = [
      keywords.get("minContains") ?? new Decimal("1"),
      keywords.get("maxContains"),
    ];
    for (const message of countFaults(count, least, most, "item")) {
      this.#fail(`${message} of the kind that the schema asks for`);
    }
  }

  #applyToChildren(unevaluated) {
    const { keywords, verdict, value } = this;
    for (const [step, child] of value.entries()) {
      const schemas = subschemasAt(keywords, step);
      if (schemas.length === 0 && !verdict.evaluated.has(step) && keywords.has(unevaluated)) {
        schemas.push(keywords.get(unevaluated));
      }
      for (const schema of schemas) {
        verdict.includeChild(this.#judge(schema, child, [...this.path, step]));
        verdict.evaluated.add(step);
        if (value instanceof Map) verdict.asked.push([value, step]);
      }
    }
  }
}

function judge(context, schema, value, path) {
  const site = context.references.siteOf(schema);
  if (site) return new Application(context, site, value, path).run();
  const verdict = new Verdict();
  if (schema === false) verdict.problems.push({ path, message: "is not allowed here" });
  return verdict;
}

/** `problems` are those of JSON Schema alone. `source` is the document's text. */
export const validate = (references, value, source) =>
  judge({ references, source, scope: [] }, references.root, value, []);

/** Also what `ferrule train` refuses beyond the schema, such as a key that is not declared. */
export function problemsAsLabel(references, data, source) {
  const { problems, declaring, asked } = validate(references, data, source);
  if (problems.length > 0) return problems;
  const allowedKeys = new Map(declaring.map((object) => [object, new Set()]));
  for (const [object, key] of asked) allowedKeys.get(object)?.add(key);
  for (const [path, value] of walk(data)) {
    for (const key of allowedKeys.has(value) ? value.keys() : []) {
      if (allowedKeys.get(value).has(key)) continue;
      problems.push({ path: [...path, key], message: "is not a field that the schema declares" });
    }
    if ([value, path.at(-1)].some((text) => typeof text === "string" && /\p{Cs}/u.test(text))) {
      problems.push({ path, message: "holds half of a surrogate pair" });
    }
    if (value instanceof Decimal && !Number.isFinite(Number(value))) {
      problems.push({ path, message: "is too large a number" });
    }
  }
  return problems;
}
