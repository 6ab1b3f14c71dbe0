"""Schemas that Pydantic emits compile, and Pydantic takes random walks through them."""

import datetime
import enum
import ipaddress
import json
import re
import uuid
from decimal import Decimal
from typing import Annotated, Literal

import pytest
from pydantic import (
    UUID4,
    AnyUrl,
    BaseModel,
    ConfigDict,
    Field,
    HttpUrl,
    IPvAnyAddress,
    NaiveDatetime,
    TypeAdapter,
    ValidationError,
)
from vocabularies import awkward

import ferrule
from bench.walker import Walker


class Cat(BaseModel):
    kind: Literal["cat"]
    lives: int = Field(ge=0, le=9)


class Dog(BaseModel):
    model_config = ConfigDict(extra="forbid")
    kind: Literal["dog"]
    name: str | None = Field(None, pattern="^[A-Z][a-z]+$", max_length=8)


class Hen(BaseModel):
    eggs: int = Field(0, le=9, ge=0)
    kind: Literal["hen"] = "hen"


class Cow(BaseModel):
    litres: float = Field(float("inf"), ge=0, le=9)
    kind: Literal["cow"] = "cow"


class Tree(BaseModel):
    value: float = Field(gt=0, lt=1000)
    children: list["Tree"] = []


class Colour(enum.Enum):
    RED = "red"
    BLUE = "blue"


# Each type comes with words from the errors for what Pydantic checks beyond its own schema.
TYPES = {
    "tagged union": (list[Annotated[Cat | Dog, Field(discriminator="kind")]], []),
    "set of an enum": (set[Colour], []),
    "set of strings": (Annotated[frozenset[str], Field(min_length=3)], []),
    "tuple": (tuple[bool, Annotated[str, Field(min_length=2)], None], []),
    "dictionary": (Annotated[dict[Colour, bool], Field(min_length=2)], []),
    "recursive model": (Tree, []),
    "uuid": (uuid.UUID, []),
    "address": (ipaddress.IPv4Address | ipaddress.IPv6Address, []),
    "integer": (int, ["exceeded maximum size"]),
    "decimal": (Decimal, ["a valid decimal"]),
    "date": (datetime.date, ["year 0"]),
    "date and time": (datetime.datetime, ["year 0"]),
    "time": (datetime.time, []),
    "duration": (datetime.timedelta, ["too large", "may not exceed"]),
    "url": (AnyUrl, ["a valid URL"]),
    "http url": (HttpUrl, ["a valid URL", "URL scheme"]),
}
# Pydantic's own schemas for these say too little, so they are given as types.
FULLER_AS_TYPES = {
    "decimal": (Decimal, []),
    "tags with defaults": (Annotated[Hen | Cow, Field(discriminator="kind")], []),
    "integer keys": (dict[int, bool], []),
    "keys with a pattern": (dict[Annotated[str, Field(pattern="^[a-c]$")], None], []),
    "uuid of a version": (UUID4, []),
    "any address": (IPvAnyAddress, []),
    "naive date and time": (NaiveDatetime, []),
    "price": (Annotated[Decimal, Field(max_digits=5, decimal_places=2, ge=0)], []),
}
CASES = [
    *(pytest.param(*case, False, id=name) for name, case in TYPES.items()),
    *(
        pytest.param(*case, True, id=f"{name}, as a type")
        for name, case in (TYPES | FULLER_AS_TYPES).items()
    ),
]


def has_leap_second(text):
    return re.search(r"\d\d:\d\d:60", str(json.loads(text))) is not None


@pytest.mark.parametrize(("annotation", "its_own_checks", "is_given_as_type"), CASES)
@pytest.mark.parametrize("style", ["specification", "declared"])
def test_pydantic_takes_the_walks(annotation, its_own_checks, is_given_as_type, style):
    adapter = TypeAdapter(annotation)
    schema = adapter if is_given_as_type else adapter.json_schema()
    constraint = ferrule.Constraint.json_schema(schema, awkward(), style=style)
    walker = Walker(awkward(), seed=8)
    for _ in range(150):
        text = walker.freely(constraint, 80)
        try:
            adapter.validate_json(text)
        except ValidationError as error:
            if not has_leap_second(text) and not any(
                words in str(error) for words in its_own_checks
            ):
                raise


def test_a_tag_with_a_default_still_keeps_out_the_keys_of_other_classes():
    constraint = ferrule.Constraint.json_schema(
        FULLER_AS_TYPES["tags with defaults"][0], awkward(), style="declared"
    )
    walker = Walker(awkward(), seed=8)
    for _ in range(150):
        value = json.loads(walker.freely(constraint, 80))
        assert value.keys() <= {"hen": Hen, "cow": Cow}[value["kind"]].model_fields.keys()
