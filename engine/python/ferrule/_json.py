"""Turns a schema, as a caller gave it, into the text that the engine reads."""

import json

from ferrule._errors import SchemaError
from ferrule._types import is_type, read_type

_ENCODER = json.JSONEncoder(allow_nan=False, separators=(",", ":"))


def json_text(schema: object) -> bytes:
    if isinstance(schema, bytes):
        return schema
    if not isinstance(schema, dict | str) and is_type(schema):
        schema, _ = read_type(schema)
    try:
        return (schema if isinstance(schema, str) else _ENCODER.encode(schema)).encode()
    except RecursionError:
        raise SchemaError("the schema is nested too deeply") from None
    except (TypeError, ValueError) as error:
        raise SchemaError(f"the schema is not JSON: {error}") from None
