"""Real models, on texts whose numbers JSON spells otherwise, through each interface."""

import json

import pytest
from command import PARTIAL, ferrule
from openai import OpenAI

from bench.ferrule_server import serve
from ferrule import IncompleteError, Model

PRICE = "{price: number?}"
PRICES = {
    "Van, price 14,750 euros.": 14750,
    "Preis: 24,95 EUR": 24.95,
    "Preis: 316,40 EUR": 316.4,
    "Price: £7.25": 7.25,
    "Price: $2,340,000": 2340000,
}
TOO_MANY = "Count: 480 crates."


@pytest.fixture(scope="module")
def model(model_file):
    return Model(model_file)


def test_extract_gives_each_price(model):
    rows = list(model.extract(PRICE, list(PRICES)))
    assert [(row.status, row.data["price"]) for row in rows] == [("ok", n) for n in PRICES.values()]
    assert all(row.fields["/price"].span for row in rows)


def test_a_number_that_a_bound_forbids_is_cut(model, model_file):
    result = ferrule("generate", "-m", model_file, "--schema", "{count: 1-100}", TOO_MANY)
    assert result.returncode == PARTIAL
    assert "/count" in result.stderr
    with pytest.raises(IncompleteError):
        model.generate("{count: 1-100}", TOO_MANY)

    (row,) = model.extract("{count: 1-100?}", TOO_MANY)
    assert (row.status, row.data, row.cut) == ("incomplete", {"count": None}, {"/count": "bound"})
    assert "altered" in row.fields["/count"].marks


def test_a_stream_sends_only_the_final_spelling_and_names_a_cut(model_file):
    def stream(schema, text):
        chunks = client.chat.completions.create(
            model="any",
            messages=[{"role": "user", "content": text}],
            temperature=0,
            logprobs=True,
            stream=True,
            extra_body={"json_schema": schema},
        )
        choices = [chunk.choices[0] for chunk in chunks]
        content = "".join(choice.delta.content or "" for choice in choices)
        notes = [note for choice in choices if choice.logprobs for note in choice.logprobs.content]
        assert "".join(note.token for note in notes) == content
        return json.loads(content), choices[-1]

    with serve(model_file) as server:
        client = OpenAI(base_url=server.url + "/v1", api_key="unused")
        value, last = stream("{price: number}", "Van, price 14,750 euros.")
        assert (value, last.finish_reason) == ({"price": 14750}, "stop")
        _, last = stream("{count: 1-100}", TOO_MANY)
        assert (last.finish_reason, last.cut) == ("length", {"/count": "bound"})
