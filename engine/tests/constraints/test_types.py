import datetime
import enum
import json
from dataclasses import dataclass
from typing import Annotated, Generic, Literal, NotRequired, Required, TypedDict, TypeVar

import pytest
from pydantic import BaseModel, Field, TypeAdapter

import ferrule

T = TypeVar("T")
BYTES = ferrule.Vocabulary([bytes([byte]) for byte in range(256)], [256], 257)


class Colour(enum.Enum):
    RED = "red"
    BLUE = "blue"


class Lamp(BaseModel):
    watts: int = Field(gt=0)


class Shade(TypedDict):
    colour: Colour
    note: NotRequired[str]


class Tree(TypedDict, total=False):
    size: "Required[int]"
    branches: "list[Tree]"


class Oak(Tree):
    age: int


class Box(TypedDict, Generic[T]):
    item: T


@dataclass
class Room:
    shade: Shade
    painted: datetime.date


def allows(schema, value):
    matcher = ferrule.Constraint.json_schema(schema, BYTES).matcher()
    return all(map(matcher.accept, [*json.dumps(value).encode(), 256]))


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        (Lamp, {"watts": 1}, {"watts": 0}),
        (Colour, "red", "RED"),
        (Literal["a", 1], 1, "b"),
        (bool, False, 0),
        (int | None, None, "1"),
        (list[Lamp], [{"watts": 1}], [{}]),
        (set[int], [1, 2], [1, 1]),
        (tuple[int, str], [1, "a"], [1]),
        (dict[str, Colour], {"a": "red"}, {"a": "green"}),
        (Annotated[int, Field(le=5)], 5, 6),
        (TypeAdapter(list[int]), [1], ["1"]),
        (Shade, {"colour": "red"}, {"note": ""}),
        (list[Shade] | None, [{"colour": "red", "note": ""}], [{"colour": 1}]),
        (Tree, {"size": 1, "branches": [{"size": 2}]}, {"size": 1, "branches": [{}]}),
        (Oak, {"size": 1, "age": 2}, {"size": 1}),
        (Box[Shade], {"item": {"colour": "red"}}, {"item": 1}),
        (Room, {"shade": {"colour": "red"}, "painted": "2027-02-28"}, {"shade": {"colour": "red"}}),
    ],
)
def test_a_type_is_a_schema(schema, good, bad):
    assert allows(schema, good)
    assert not allows(schema, bad)


def test_the_callers_classes_are_left_as_they_were():
    before = set(vars(Shade))
    allows(Room, {})
    assert set(vars(Shade)) == before


def test_a_type_without_a_schema_is_refused():
    class Opaque:
        pass

    with pytest.raises(ferrule.SchemaError, match="Opaque"):
        allows(list[Opaque], [])
