import resource
import subprocess

import pytest
from command import ferrule, refusal
from review_rows import LISTING, failed, listings, write_rows


@pytest.fixture(autouse=True)
def rows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_rows(tmp_path / "rows.jsonl", listings())


def without(row, *keys):
    return {key: value for key, value in row.items() if key not in keys}


KETTLE = listings()[0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (without(KETTLE, "text"), "again, without --no-text"),
        (without(KETTLE, "text", "fields"), "earlier releases: run ferrule extract again"),
        (without(KETTLE, "status", "fields"), "not a row from ferrule extract"),
        ({**KETTLE, "fields": {"/item": {}}}, '"/item" has no confidence'),
        ({**KETTLE, "schema": {"type": "string"}}, "schema is not that of rows.jsonl, line 1:"),
        ({**KETTLE, "schema": LISTING, "schema_settings": {"dialect": "7"}}, "schema_settings"),
        ('{"id": "cut off", "status": "o', "malformed JSON"),
    ],
)
def test_names_a_bad_row_and_what_to_do(rows, tmp_path, line, message):
    write_rows(rows, [KETTLE, line])
    text = refusal(ferrule("review", "rows.jsonl"))
    assert "rows.jsonl, line 2: " in text
    assert message in text
    assert list(tmp_path.iterdir()) == [rows]


def test_refuses_input_with_nothing_to_review(rows, tmp_path):
    (tmp_path / "rows.csv").write_text("id,status,item\n1,ok,Kettle\n")
    assert "-o rows.jsonl" in refusal(ferrule("review", "rows.csv"))
    assert "no rows" in refusal(ferrule("review", "-", stdin="\n"))
    assert '"shop"' in refusal(ferrule("review", rows, "--group-column", "shop"))
    write_rows(rows, [failed("scan.pdf", "it has no text layer")])
    assert "no text layer" in refusal(ferrule("review", rows))


def test_asks_for_a_schema_that_is_missing_and_refuses_a_bad_one(rows):
    write_rows(rows, listings(), schema=None)
    assert "--schema" in refusal(ferrule("review", rows))
    assert ferrule("review", rows, "--schema", "{item: string, price: number?}").returncode == 0
    write_rows(rows, listings(), schema={"$ref": "#"})
    assert "line 1: " in refusal(ferrule("review", rows))


def test_shards_and_a_file_saved_on_windows_give_the_same_page(rows, tmp_path):
    page = ferrule("review", "-", "-o", "-", stdin=rows.read_text()).stdout
    assert "Desk lamp" in page
    shards = [write_rows(tmp_path / f"{i}.jsonl", [each]) for i, each in enumerate(listings())]
    joined = "\ufeff" + "\r\n".join(shard.read_text().replace("\n", "\r\n") for shard in shards)
    assert ferrule("review", "-", "-o", "-", stdin=joined).stdout == page
    assert "3 documents" in ferrule("review", *shards).stderr


def test_a_row_that_is_given_twice_appears_once(rows, tmp_path):
    lamp = listings()[1]
    shard = write_rows(tmp_path / "shard.jsonl", [lamp, {**lamp, "id": "another lamp"}])
    assert "4 documents" in ferrule("review", shard, rows, rows).stderr


def test_leaves_out_a_row_that_is_too_long_and_says_so(rows):
    write_rows(rows, [KETTLE, failed("book", "too long", text="x" * 2**24), listings()[1]])
    result = ferrule("review", rows)
    assert result.returncode == 0
    assert "rows.jsonl, line 2: the row is too long" in result.stderr
    assert "2 documents" in result.stderr


def test_names_a_fault_in_the_labels_and_never_replaces_them(rows, tmp_path):
    def review(*labels, more=()):
        file = write_rows(tmp_path / "labels.jsonl", labels, schema=None)
        return ferrule("review", rows, "--labels", file, *more)

    label = without(KETTLE, "status", "fields", "stamp")
    assert "left out: 1" in review({**label, "confirmed": False}).stderr
    assert "labels.jsonl, line 2: " in refusal(review(label, without(label, "data")))
    assert "line 1: " in refusal(review('{"text": "Rug", "data": {"a": 1, "a": 2}}'))
    assert "line 2: this label replaces" in review(label, {**label, "data": 1}).stderr
    assert "holds the labels" in refusal(review(label, more=["-o", "labels.jsonl", "--overwrite"]))
    (tmp_path / "labels.csv").write_text("text,item\nRug,Rug\n")
    assert "takes JSONL" in refusal(ferrule("review", rows, "--labels", "labels.csv"))


def test_replaces_only_a_review_page_unasked(rows, tmp_path):
    output = tmp_path / "review.html"
    output.write_text("<p>Notes</p>")
    assert "--overwrite" in refusal(ferrule("review", rows))
    assert output.read_text() == "<p>Notes</p>"
    assert ferrule("review", rows, "--overwrite").returncode == 0
    write_rows(rows, [KETTLE])
    assert ferrule("review", rows).returncode == 0
    assert "Desk lamp" not in output.read_text()
    assert "holds the rows" in refusal(ferrule("review", rows, "-o", rows, "--overwrite"))


def test_a_failed_write_leaves_the_earlier_page(rows, tmp_path):
    ferrule("review", rows)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    result = subprocess.run(
        ["ferrule", "review", rows],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert "cannot write" in refusal(result)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
