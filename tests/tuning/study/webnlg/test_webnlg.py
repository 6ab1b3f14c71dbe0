import json

import pytest
from command import ferrule, refusal, validate
from corpus import SAMPLE, SPLITS, entry, import_webnlg, imported, read_jsonl, sample_with, snapshot


def test_a_record_asks_for_one_triple_under_its_subjects_type(tmp_path):
    text = "Kastrup serves Copenhagen."
    triple = 'Kastrup_Airport | cityServed | "Copenhagen,_Denmark"'
    record = imported(sample_with(tmp_path, entry("Airport", text, triple)), tmp_path / "out")[text]
    assert record["data"] == {"airport": "Kastrup Airport", "cityServed": "Copenhagen, Denmark"}
    assert record["schema"]["required"] == ["airport", "cityServed"]
    assert (
        record["plaintext"]
        == "The airport Kastrup Airport has a city served of Copenhagen, Denmark"
    )
    assert record["group"] == "Airport"
    manifest = json.loads((tmp_path / "out/dataset.json").read_text())
    assert (manifest["format_version"], manifest["types"]) == (1, "category")


def test_no_category_is_in_two_splits_and_the_seed_decides_all(tmp_path):
    first = imported(SAMPLE, tmp_path / "a")
    groups = [{row["group"] for row in read_jsonl(tmp_path / f"a/{name}.jsonl")} for name in SPLITS]
    assert [len(names) for names in groups] == [3, 1, 1]
    assert len(set.union(*groups)) == 5
    assert imported(SAMPLE, tmp_path / "b") == first
    assert imported(SAMPLE, tmp_path / "b", "--seed", "1") != first


def test_leaking_triples_and_repeated_relations_are_never_asked_for(tmp_path):
    corpus = sample_with(
        tmp_path,
        entry("River", "Only a leak.", "Spain | capital | Madrid"),
        entry("Cheese", "A leak and more.", "Spain | capital | Madrid", "Spain | currency | Euro"),
        entry("River", "Two of a kind.", "Elbe | city | Dresden", "Elbe | city | Hamburg"),
        entry("River", "One key twice.", "Inn | river | Danube"),
    )
    for seed in range(4):
        records = imported(corpus, tmp_path / "out", "--seed", str(seed))
        assert not {"Only a leak.", "Two of a kind.", "One key twice."} & records.keys()
        assert records["A leak and more."]["data"]["currency"] == "Euro"


def test_a_subject_has_the_category_of_the_entries_where_it_is_the_root(tmp_path):
    chain = ["Louvre_Lens | parent | Louvre", "Louvre | parent | France", "Louvre | river | Seine"]
    corpus = sample_with(tmp_path, entry("Bridge", "A chain.", *chain))
    assert imported(corpus, tmp_path / "out")["A chain."]["data"] == {
        "museum": "Louvre",
        "river": "Seine",
    }


def test_the_enum_version_offers_the_right_value_among_others(tmp_path):
    records = imported(SAMPLE, tmp_path)
    for row in read_jsonl(tmp_path / "enum/train.jsonl"):
        assert row["data"] == records[row["text"]]["data"]
        validate(row["data"], row["schema"])
        assert [len(field["enum"]) for field in row["schema"]["properties"].values()] == [5, 5]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_any_declared_encoding_and_line_end_gives_the_same_records(tmp_path, encoding):
    text = SAMPLE.read_text().replace("utf-8", encoding.removesuffix("-sig"))
    (tmp_path / SAMPLE.name).write_text(text, encoding, newline="\r\n")
    assert imported(tmp_path / SAMPLE.name, tmp_path / "a") == imported(SAMPLE, tmp_path / "b")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</lex>", "</lax>", "line 9: damaged XML: mismatched tag"),
        ("Danube | riverMouth |", "Danube", "line 6: a triple must be"),
        (' category="River"', "", "line 4: the entry has no category"),
    ],
)
def test_damaged_xml_is_named_by_line_and_the_dataset_stays_whole(tmp_path, old, new, message):
    imported(SAMPLE, tmp_path / "out")
    before = snapshot(tmp_path / "out")
    (tmp_path / "bad.xml").write_text(SAMPLE.read_text().replace(old, new, 1))
    assert f"bad.xml, {message}" in refusal(import_webnlg(tmp_path / "bad.xml", tmp_path / "out"))
    assert snapshot(tmp_path / "out") == before


def test_edited_records_are_replaced_only_on_request(tmp_path):
    imported(SAMPLE, tmp_path)
    (tmp_path / "dev.jsonl").write_text("mine")
    assert "dev.jsonl holds other or edited records" in refusal(import_webnlg(SAMPLE, tmp_path))
    assert (tmp_path / "dev.jsonl").read_text() == "mine"
    assert len(imported(SAMPLE, tmp_path, "--overwrite")) == 20


def test_a_dataset_from_a_later_release_is_refused(tmp_path):
    imported(SAMPLE, tmp_path)
    (tmp_path / "dataset.json").write_text('{"format": "ferrule-dataset", "format_version": 2}')
    assert "a later release" in refusal(ferrule("eval", "-m", "unused", tmp_path))
