"""Small random schemas that nest every keyword in every other, and the small values to try."""

import itertools
import json

KEYS = ["a", "b", "ab"]
STRINGS = ["", "a", "b", "ab", "ba", "aab", "é", '"', "1", "2020-02-29", "/a"]
NUMBERS = [-2, -1, -0.5, 0, 0.5, 1, 1.5, 2, 3, 4, 6, 10, 25]
SCALARS = [None, True, False, *NUMBERS, *STRINGS]
PATTERNS = [
    "^a",
    "b$",
    "^a*$",
    "^(ab|b)+$",
    "a",
    "^[ab]$",
    "^.{2}$",
    "^(?!a)",
    r"\d",
    r"^\p{L}+$",
    "^(aa)*b?$",
    "^(a|ab|é)$",
]
TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"]
DRAFTS = {
    "2020-12": "https://json-schema.org/draft/2020-12/schema",
    "2019-09": "https://json-schema.org/draft/2019-09/schema",
    "7": "http://json-schema.org/draft-07/schema#",
}


def small_values():
    few = [None, 0, 1, "a", "b"]
    nested = [[], [0], [0, 0], {}, {"a": 0}, {"b": "a"}]
    members = [*few, True, 1.5, "ab", *nested]
    values = [*SCALARS, [], {}]
    values += [[member] for member in members]
    values += map(list, itertools.product([*few, [], {"a": 0}], repeat=2))
    values += map(list, itertools.product([0, 1, "a"], repeat=3))
    values += [{key: member} for key in [*KEYS, "c"] for member in members]
    for keys in [("a", "b"), ("b", "a"), ("a", "ab"), ("c", "b")]:
        values += [
            dict(zip(keys, pair, strict=True)) for pair in itertools.product(few[1:4], repeat=2)
        ]
    return [*values, {"a": 0, "b": 0, "ab": 0}, {"c": "a", "a": 1, "b": None}, [0, 1, 2, 3]]


VALUES = small_values()


class Generator:
    def __init__(self, random):
        self.random = random
        self.draft = random.choice(["2020-12"] * 4 + ["2019-09", "7"])
        self.has_definition = False

    def document(self):
        definition = self.schema(1, is_member=False) if self.random.random() < 0.2 else None
        self.has_definition = definition is not None
        schema = self.keywords(self.random.choice([1, 2, 2, 3]))
        if self.has_definition:
            schema["definitions"] = {"d": definition}
        return {"$schema": DRAFTS[self.draft], **schema}

    def schema(self, depth, is_member=True):
        roll = self.random.random()
        if roll < 0.1:
            return roll < 0.05
        # Only a member may refer to the root: a schema cannot apply itself to the same value.
        if roll < 0.15 and is_member:
            return {"$ref": "#"}
        if roll < 0.25 and self.has_definition:
            return {"$ref": "#/definitions/d"}
        return self.keywords(depth)

    def keywords(self, depth):
        families = [self.general, self.number, self.string]
        if depth > 0:
            families += [self.array, self.object, self.logic] * 2
        family = self.random.choice(families)
        schema = {}
        if family.__name__ in TYPES and self.random.random() < 0.6:
            schema["type"] = family.__name__
        for _ in range(self.random.choice([1, 1, 2, 2, 3, 4])):
            source = family if self.random.random() < 0.75 else self.random.choice(families)
            schema.update(self.random.choice(source(depth - 1))())
        return schema

    def some(self, items, most=2):
        return self.random.sample(items, self.random.randint(1, most))

    def count(self, keyword):
        return lambda: {keyword: self.random.randint(0, 3)}

    def general(self, depth):
        return [
            lambda: {"type": self.random.choice(TYPES)},
            lambda: {"type": self.some(TYPES, 3)},
            lambda: {"const": self.random.choice(self.random.choice([SCALARS, VALUES]))},
            lambda: {"enum": self.some(self.random.choice([SCALARS, STRINGS, VALUES]), 4)},
        ]

    def number(self, depth):
        bounds = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]
        return [
            *[lambda: {self.random.choice(bounds): self.random.choice(NUMBERS)}] * 3,
            lambda: {"multipleOf": self.random.choice([0.25, 0.5, 1, 1.5, 2, 3])},
            lambda: {"type": "integer"},
        ]

    def string(self, depth):
        return [
            self.count("minLength"),
            self.count("maxLength"),
            *[lambda: {"pattern": self.random.choice(PATTERNS)}] * 3,
            lambda: {"format": self.random.choice(["date", "json-pointer"])},
        ]

    def array(self, depth):
        prefix, rest = (
            ("prefixItems", "items") if self.draft == "2020-12" else ("items", "additionalItems")
        )

        def items():
            return [self.schema(depth) for _ in range(self.random.randint(1, 2))]

        def counted():
            return {
                "contains": self.schema(depth),
                **self.count(self.random.choice(["minContains", "maxContains"]))(),
            }

        return [
            self.count("minItems"),
            self.count("maxItems"),
            *[lambda: {"uniqueItems": True}] * 2,
            *[lambda: {"items": self.schema(depth)}] * 2,
            lambda: {prefix: items()},
            lambda: {prefix: items(), rest: self.schema(depth)},
            lambda: {"contains": self.schema(depth)},
            counted,
            lambda: {"unevaluatedItems": self.schema(depth)},
        ]

    def object(self, depth):
        def by_key(make):
            return {key: make() for key in self.some(KEYS)}

        older = self.draft == "7"
        return [
            self.count("minProperties"),
            self.count("maxProperties"),
            *[lambda: {"properties": by_key(lambda: self.schema(depth))}] * 3,
            *[lambda: {"required": self.some(KEYS)}] * 2,
            *[lambda: {"additionalProperties": self.schema(depth)}] * 2,
            lambda: {"additionalProperties": False},
            lambda: {"patternProperties": {key: self.schema(depth) for key in self.some(PATTERNS)}},
            lambda: {
                "propertyNames": self.random.choice(
                    self.string(0) + self.general(0)[3:] + self.logic(0)
                )()
            },
            lambda: {
                "dependencies" if older else "dependentRequired": by_key(lambda: self.some(KEYS))
            },
            lambda: {
                "dependencies" if older else "dependentSchemas": by_key(
                    lambda: self.schema(depth, False)
                )
            },
            lambda: {"unevaluatedProperties": self.schema(depth)},
        ]

    def logic(self, depth):
        def arm():
            return self.schema(depth, is_member=False)

        def arms(keyword):
            return lambda: {keyword: [arm() for _ in range(self.random.randint(2, 3))]}

        return [
            arms("allOf"),
            arms("anyOf"),
            arms("oneOf"),
            lambda: {"not": arm()},
            lambda: {"if": arm(), **{branch: arm() for branch in self.some(["then", "else"])}},
        ]


def random_schema(random):
    return Generator(random).document()


def spelled(value):
    return json.dumps(value, ensure_ascii=False).encode()
