"""Adds to Pydantic's JSON Schema what its validators demand and its own schema leaves out."""

import json
from decimal import Decimal
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

_LEAP_YEAR = r"(\d\d(0[48]|[2468][048]|[13579][26])|(0[48]|[2468][048]|[13579][26])00)"
_DAY = r"((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)"
_TIME = r"([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?"
# JSON Schema's `date-time` always has an offset.
_NAIVE_DATETIME = rf"^((?!0000)\d{{4}}-{_DAY}|{_LEAP_YEAR}-02-29)T{_TIME}$"
_KEY_PATTERNS = {
    "int": r"^(0|-?[1-9]\d{0,39})$",
    "float": r"^-?(0|[1-9]\d{0,39})(\.\d{1,40})?$",
    "bool": "^(true|false)$",
}
_OWN_FORMATS: dict[str, dict[str, Any]] = {
    **{
        f"uuid{n}": {"format": "uuid", "pattern": f"^.{{14}}{n}.{{4}}[89abAB]"} for n in range(1, 9)
    },
    "ipvanyaddress": {"anyOf": [{"format": "ipv4"}, {"format": "ipv6"}]},
}


class FullSchema(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> dict[str, Any]:
        described = super().generate_inner(schema)
        if described.get("format") in _OWN_FORMATS:
            described |= _OWN_FORMATS[described.pop("format")]
        return described

    def default_schema(self, schema: Any) -> dict[str, Any]:
        described = super().default_schema(schema)
        try:
            json.dumps(described.get("default"), allow_nan=False)
        except ValueError:
            del described["default"]
        return described

    def tagged_union_schema(self, schema: Any) -> dict[str, Any]:
        """The tag picks the class, so it is needed even where that class has a default for it."""
        described = super().tagged_union_schema(schema)
        if tag := described.get("discriminator", {}).get("propertyName"):
            described["oneOf"] = [
                arm | {"required": list(dict.fromkeys([*arm.get("required", ()), tag]))}
                for arm in described["oneOf"]
            ]
        return described

    def datetime_schema(self, schema: Any) -> dict[str, Any]:
        if schema.get("tz_constraint") == "naive":
            return {"type": "string", "pattern": _NAIVE_DATETIME}
        return super().datetime_schema(schema)

    def dict_schema(self, schema: Any) -> dict[str, Any]:
        described = super().dict_schema(schema)
        if "patternProperties" in described:
            described.setdefault("additionalProperties", False)
        if pattern := _KEY_PATTERNS.get(schema.get("keys_schema", {}).get("type")):
            described["propertyNames"] = {"pattern": pattern}
        return described

    def decimal_schema(self, schema: Any) -> dict[str, Any]:
        """A string keeps every digit, but only a number can be held to bounds."""
        described = super().decimal_schema(schema)
        if self.mode != "validation":
            return described
        number = described["anyOf"][0]
        digits, places = schema.get("max_digits"), schema.get("decimal_places")
        if places is not None:
            number.setdefault("multipleOf", float(Decimal(1).scaleb(-places)))
        if places is not None and digits is not None:
            limit = 10 ** (digits - places)
            number["exclusiveMaximum"] = min(number.get("exclusiveMaximum", limit), limit)
            number["exclusiveMinimum"] = max(number.get("exclusiveMinimum", -limit), -limit)
        if len(number) > 1:
            return dict(number)
        return {"anyOf": [number, {"type": "string", "pattern": r"^-?\d+(\.\d+)?$"}]}
