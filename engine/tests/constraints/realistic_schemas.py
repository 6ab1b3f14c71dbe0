"""Schemas of the kinds that people write, each reaching another part of the mask."""

STRING = {"type": "string"}

PERSON = {
    "type": "object",
    "properties": {
        "age": {"type": "integer", "minimum": 1, "maximum": 150},
        "emotion": {"enum": ["happy", "pensive", "busy"]},
        "bio": STRING,
    },
    "required": ["age", "emotion", "bio"],
    "additionalProperties": False,
}


def record(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


REALISTIC = {
    "person": PERSON,
    "open object": {
        "type": "object",
        "properties": {"_": STRING, "$id": {"type": "null"}, ".": {}},
    },
    "bounded text": {"type": "array", "items": {"type": "string", "minLength": 3, "maxLength": 9}},
    "formats": record(
        day={"type": "string", "format": "date-time"},
        mail={"type": "string", "format": "email"},
        link={"type": "string", "format": "uri", "maxLength": 20},
    ),
    "patterns": record(
        code={"type": "string", "pattern": "^[A-Z]{2}-\\d{3}$"},
        word={"type": "string", "pattern": "^(\\p{L}{3})+$", "minLength": 4, "maxLength": 10},
    ),
    "numbers": {
        "type": "array",
        "prefixItems": [{"type": "number", "multipleOf": 0.25, "maximum": 900}],
        "items": {"type": "integer", "exclusiveMinimum": -40, "maximum": 65535},
        "minItems": 3,
    },
    "unique tags": {"type": "array", "items": STRING, "uniqueItems": True, "minItems": 3},
    "unique records": {
        "type": "array",
        "items": record(a=STRING),
        "uniqueItems": True,
        "minItems": 2,
    },
    "dictionary": {
        "type": "object",
        "additionalProperties": {"type": "boolean"},
        "minProperties": 2,
    },
    "tagged union": {
        "oneOf": [
            record(kind={"const": "猫 😀"}, name={"type": "string", "maxLength": 4}),
            record(kind={"const": 'say "hi"'}, name={"type": ["string", "number"]}),
        ]
    },
    "tree": record(value={"type": "number"}, children={"type": "array", "items": {"$ref": "#"}}),
    "anything": True,
}
