"""Schemas and requests that the server's tests share."""

from typing import Literal

from pydantic import BaseModel, Field

LISTING = "{item: string, price: number?, seller: verbatim?}"
# An old draft, with recursion: neither can stand in an OpenAPI document as it is.
TREE = {
    "$schema": "http://json-schema.org/draft-04/schema#",
    "$ref": "#/definitions/node",
    "definitions": {
        "node": {
            "type": "object",
            "properties": {
                "size": {"type": "integer", "minimum": 0, "exclusiveMinimum": True, "maximum": 9},
                "pair": {"type": "array", "items": [{"type": "boolean"}], "additionalItems": False},
                "child": {"$ref": "#/definitions/node"},
            },
            "required": ["size", "pair"],
        }
    },
}


class Person(BaseModel):
    name: str = Field(max_length=30)
    age: int = Field(ge=1, le=150)
    mood: Literal["happy", "pensive"]


class Weather(BaseModel):
    """Tells the weather in a city."""

    city: Literal["Paris", "Rome"]
    days: int = Field(ge=1, le=3)


ADA = "Ada is 36 years old, and happy."


def said(text):
    return [{"role": "user", "content": text}]


def format_of(schema):
    return {"type": "json_schema", "json_schema": {"name": "it", "schema": schema}}


def tool(name, parameters):
    return {"type": "function", "function": {"name": name, "parameters": parameters}}


def long_request(tokens, **fields):
    """It takes all its tokens, since it may not stop."""
    return {
        "messages": said("Count."),
        "logit_bias": {"0": -100, "2": -100},
        "max_tokens": tokens,
        "temperature": 0,
        **fields,
    }
