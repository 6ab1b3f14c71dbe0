import datetime
import enum
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

import pytest
from command import EXAMPLES
from pydantic import BaseModel, Field, field_validator

import ferrule


class Lamp(BaseModel):
    colour: Literal["red", "blue"]


@pytest.fixture(scope="module")
def model(model_file):
    return ferrule.Model(model_file)


def test_generate_returns_an_instance_of_a_pydantic_model(model):
    class Fair(BaseModel):
        day: datetime.date
        stalls: int = Field(ge=1, le=9)

    fair = model.generate(Fair, Lamp(colour="red"))
    assert isinstance(fair.day, datetime.date)
    assert 1 <= fair.stalls <= 9


def test_a_model_answers_with_a_value_of_the_type(model):
    class Colour(enum.Enum):
        RED = "red"
        BLUE = "blue"

    class Shade(TypedDict):
        colour: Colour
        note: NotRequired[str]

    @dataclass
    class Room:
        shade: Shade
        painted: datetime.date

    assert isinstance(model.generate(Colour, "The sky."), Colour)
    example = Room({"colour": Colour.RED}, datetime.date(2027, 1, 2))
    (row,) = model.extract(Room, "Blue, 2027-03-04.", examples=[("Red, 2027-01-02.", example)])
    assert isinstance(row.data.shade["colour"], Colour)
    assert isinstance(row.data.painted, datetime.date)


def test_a_value_that_is_cut_short_comes_in_an_error(model):
    with pytest.raises(ferrule.IncompleteError) as raised:
        model.generate("{story: string}", "Tell a long story.", max_tokens=9)
    assert raised.value.cut["/story"] == "budget"
    assert isinstance(raised.value.value["story"], str)


def test_extract_takes_texts_mappings_and_paths_in_order(model, tmp_path):
    (tmp_path / "lamps.csv").write_text("id,text,room\nhall-1,The lamp is red.,hall\n")
    day = datetime.date(2027, 1, 1)
    documents = ["🙂 The lamp is red.", {"id": "b", "text": " ", "seen": day}, tmp_path]
    first, blank, from_file = model.extract(
        Lamp, documents, examples=[("Red.", Lamp(colour="red"))]
    )
    assert (first.id, first.status, first.data) == (1, "ok", Lamp(colour="red"))
    assert first.text[slice(*first.fields["/colour"].span)] == "red"
    assert 0.5 < first.fields["/colour"].confidence <= 1
    assert (blank.id, blank.data, blank.error, blank.input) == (
        "b",
        None,
        "the text is empty",
        {"seen": day},
    )
    assert (from_file.id, from_file.input) == ("hall-1", {"room": "hall"})


def test_a_bad_document_is_an_error_row_and_numbers_run_on_across_paths(model, tmp_path):
    (tmp_path / "blank.csv").write_text("text,room\n,hall\n")
    rows = list(model.extract(Lamp, [float("nan"), tmp_path, {"body": "Red."}, tmp_path]))
    assert [(row.id, row.status) for row in rows] == [(n, "error") for n in (1, 2, 3, 4)]


def test_extract_reads_only_as_far_as_it_must(model):
    def endless():
        while True:
            yield "The lamp is red."

    assert next(model.extract(Lamp, endless())).id == 1


def test_the_rows_before_an_iterators_exception_come_first(model):
    def failing():
        yield from ("The lamp is red.", "The lamp is blue.")
        raise ConnectionError("gone")

    rows = model.extract(Lamp, failing())
    assert [next(rows).text, next(rows).text] == ["The lamp is red.", "The lamp is blue."]
    with pytest.raises(ConnectionError, match="gone"):
        next(rows)


def test_a_string_that_names_a_file_is_read_as_text_with_one_warning(model, tmp_path):
    (file := tmp_path / "lamp.txt").write_text("The lamp is red.")
    texts = ["Red\0", "Red. " * 60, str(file), str(tmp_path)]
    with pytest.warns(UserWarning, match="lamp.txt' names a file.* give a pathlib.Path") as caught:
        assert [row.text for row in model.extract(Lamp, texts)] == texts
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.warns(UserWarning, match="read as text"):
        model.generate(Lamp, str(file))


def test_a_value_that_a_validator_refuses_is_an_error_row(model):
    class Strict(Lamp):
        @field_validator("colour")
        @classmethod
        def refuse(cls, colour):
            raise ValueError("out of stock")

    (row,) = model.extract(Strict, "The lamp is red.")
    assert (row.status, row.data) == ("error", None)
    assert "out of stock" in row.error


def test_threads_share_a_model(model_file):
    model = ferrule.Model(model_file, threads=1)
    with ThreadPoolExecutor(2) as pool:
        values = list(pool.map(lambda n: model.generate(f"{{n: {n}-{n}}}"), range(4)))
    assert values == [{"n": n} for n in range(4)]


@pytest.mark.parametrize(
    ("schema", "options", "error", "words"),
    [
        (Lamp, {"max_token": 5}, TypeError, "max_token"),
        (Lamp, {"decoder": "free"}, ValueError, "decoder cannot be 'free'"),
        (Lamp, {"max_tokens": 2}, ferrule.BudgetError, "too small"),
        (Lamp, {"examples": [("Green.", {"colour": "green"})]}, ferrule.InputError, "example 1"),
        ({"type": "int"}, {}, ferrule.SchemaError, "type"),
        (None, {}, ferrule.SchemaError, "schema"),
        (EXAMPLES / "missing.json", {}, FileNotFoundError, "missing.json"),
    ],
)
def test_a_bad_call_fails_before_any_document_is_read(model, schema, options, error, words):
    with pytest.raises(error, match=words):
        model.extract(schema, [], **options)
