// Finds what `$ref` names, and the draft under which each subschema is read.

import { childrenOf } from "../data/json.js";

const DRAFTS = { "openapi-3.0": 3, 4: 4, 6: 6, 7: 7, "2019-09": 2019, "2020-12": 2020 };

/** The first and last drafts of each keyword that Ferrule does not read in all of them. */
const LIFETIMES = new Map(
  [
    ["nullable", 3, 3],
    ["id", 4, 4],
    ["$id const contains propertyNames", 6, 2020],
    ["if then else", 7, 2020],
    ["$recursiveAnchor $recursiveRef", 2019, 2019],
    ["$anchor dependentRequired dependentSchemas minContains maxContains", 2019, 2020],
    ["unevaluatedItems unevaluatedProperties", 2019, 2020],
    ["$dynamicAnchor $dynamicRef prefixItems", 2020, 2020],
  ].flatMap(([names, ...drafts]) => names.split(" ").map((name) => [name, drafts])),
);

const HOLDS_DATA = /^(const|default|enum|examples)$/;
const HOLDS_NAMED = /^(\$defs|definitions|dependen.*|patternProperties|properties)$/;

function keywordsIn(schema, draft) {
  if (draft <= 7 && schema.has("$ref")) return new Map([["$ref", schema.get("$ref")]]);
  const isRead = ([name]) => {
    const [first, last] = LIFETIMES.get(name) ?? [draft, draft];
    return first <= draft && draft <= last;
  };
  return new Map([...schema].filter(isRead));
}

function draftOf(schema, otherwise) {
  const uri = schema instanceof Map && schema.get("$schema");
  const named = /json-schema\.org\/draft[-/](\d+)/.exec(typeof uri === "string" ? uri : "");
  return named ? Number(named[1]) : otherwise;
}

function locate(reference, base) {
  const [path, fragment = ""] = reference.split("#");
  return { uri: path ? new URL(path, base).href : base, fragment: decodeURIComponent(fragment) };
}

export class References {
  #sites = new Map();
  #resources = new Map();

  constructor(root, dialect, documents) {
    this.root = root;
    // A base for relative references, under a name that is reserved never to exist.
    const top = this.#scan(
      root,
      this.#addResource(root, "https://schema.invalid/", DRAFTS[dialect]),
    );
    for (const [name, document] of documents) {
      this.#scan(document, this.#addResource(document, locate(name, top.uri).uri, top.draft));
    }
  }

  /** `{keywords, resource}`, with only the keywords that count in the resource's draft. */
  siteOf(schema) {
    return this.#sites.get(schema);
  }

  /** The subschemas that a site refers to. `scope` has the resources entered, outermost first. */
  targetsOf({ keywords, resource }, scope = []) {
    const used = ["$ref", "$dynamicRef", "$recursiveRef"].filter((name) => keywords.has(name));
    return used.map((name) => {
      const { uri, fragment } = locate(keywords.get(name), resource.uri);
      const there = this.#resources.get(uri);
      const isDynamicIn = (outer) => outer.dynamicAnchors.has(fragment);
      if (name !== "$ref" && isDynamicIn(there)) {
        return (scope.find(isDynamicIn) ?? there).dynamicAnchors.get(fragment);
      }
      return there.anchors.get(fragment) ?? this.#follow(there, fragment);
    });
  }

  #follow(resource, pointer) {
    let value = resource.root;
    for (const step of pointer.split("/").slice(1)) {
      const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
      value = value instanceof Map ? value.get(key) : value[key];
    }
    this.#scan(value, resource);
    return value;
  }

  #addResource(root, uri, outerDraft) {
    const draft = draftOf(root, outerDraft);
    const resource = { root, uri, draft, anchors: new Map(), dynamicAnchors: new Map() };
    if (!this.#resources.has(uri)) this.#resources.set(uri, resource);
    return resource;
  }

  #scan(schema, outer) {
    if (!(schema instanceof Map) || this.#sites.has(schema)) return outer;
    const resource = this.#identify(schema, outer);
    const keywords = keywordsIn(schema, resource.draft);
    this.#sites.set(schema, { keywords, resource });
    if (keywords.has("$anchor")) resource.anchors.set(keywords.get("$anchor"), schema);
    if (keywords.has("$dynamicAnchor")) {
      resource.anchors.set(keywords.get("$dynamicAnchor"), schema);
      resource.dynamicAnchors.set(keywords.get("$dynamicAnchor"), schema);
    }
    if (keywords.get("$recursiveAnchor") === true && resource.root === schema) {
      resource.dynamicAnchors.set("", schema);
    }
    for (const [name, value] of schema) {
      if (HOLDS_DATA.test(name)) continue;
      const holdsMany = Array.isArray(value) || HOLDS_NAMED.test(name);
      for (const [, child] of holdsMany ? childrenOf(value) : [[name, value]]) {
        this.#scan(child, resource);
      }
    }
    return resource;
  }

  #identify(schema, outer) {
    const visible = outer.root === schema ? schema : keywordsIn(schema, outer.draft);
    const id = visible.get(outer.draft === 4 ? "id" : "$id");
    if (typeof id !== "string") return outer;
    const { uri, fragment } = locate(id, outer.uri);
    const resource = uri === outer.uri ? outer : this.#addResource(schema, uri, outer.draft);
    if (outer.root === schema && resource !== outer) this.#resources.set(outer.uri, resource);
    if (fragment) resource.anchors.set(fragment, schema);
    return resource;
  }
}
