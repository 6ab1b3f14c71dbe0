"""Writes first inputs for each target into FOLDER/TARGET: python seeds.py FOLDER"""

import json
import random
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "constraints"))

from random_grammars import random_gbnf, random_lark
from random_schemas import PATTERNS, random_schema
from realistic_schemas import REALISTIC

REFERENCES = {
    "$id": "https://example.com/a/root.json",
    "$dynamicAnchor": "top",
    "items": {"$dynamicRef": "#top"},
    "properties": {"a": {"$ref": "part.json#it"}, "b": {"$ref": "#/$defs/a~1b"}},
    "$defs": {"a/b": {"$id": "part.json", "$anchor": "it", "maximum": 1.5e10, "nullable": True}},
}
SPANS = {
    "items": {
        "anyOf": [{"x-verbatim": True, "pattern": "^[a-z]+$", "minLength": 3}, {"const": "a"}]
    },
    "uniqueItems": True,
    "minItems": 2,
}
schemas = [REFERENCES, SPANS, *REALISTIC.values()]
schemas += [random_schema(random.Random(i)) for i in range(400)]
texts = [json.dumps(schema, separators=(",", ":")).encode() for schema in schemas]
patterns = [*PATTERNS, r"^(?=.*\d)(?<n>[^\W_]{2,5}?|\u{1F600})\b\x41\cJ[a-z\-]*\p{Script=Greek}$"]
grammars = [random_gbnf(random.Random(i))[0] for i in range(50)]
grammars += [random_lark(random.Random(i)) for i in range(100)]
grammars += [
    'root ::= [^a-c\\x41]{1,3} . %json {"type": "number"} # note',
    '%import common.INT -> N\n?start.1: f{N}~1..2 | "a".."c"i -> x\nf{x}: [x] /\\w/is %json {}',
]
inputs = {
    "grammar": [grammar.encode() for grammar in grammars],
    "schema": texts,
    "matcher": [text + b"\n" + random.Random(text).randbytes(40) for text in texts],
    "pattern": [pattern.encode() for pattern in patterns],
    "shorthand": [
        b'{age: 1-150, emotion: "happy" | "busy", bio: "[freetext]"}',
        b'{"a b": [{day: date?, size: -0.5-2.5e3}], on: boolean | null, n: integer, s: [verbatim]}',
    ],
}
for target, seeds in inputs.items():
    folder = Path(sys.argv[1]) / target
    folder.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds):
        (folder / str(index)).write_bytes(seed)
