import json
import os
import select
import socket

import pytest
from command import MODEL, USAGE, ferrule, refusal, report_of


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "secret.json").write_text('{"const": "outside"}')
    (tmp_path / "schemas-too").mkdir()
    (tmp_path / "schemas-too/secret.json").write_text('{"const": "outside"}')
    (tmp_path / "schemas/parts").mkdir(parents=True)
    return tmp_path / "schemas"


def write(path, schema):
    path.write_text(json.dumps(schema))
    return path


def test_references_reach_files_beside_and_below_the_schema(folder):
    write(folder / "parts/lamp shade.json", {"$defs": {"hue": {"$ref": "../colour.json"}}})
    (folder / "colour.json").write_bytes(b'\xef\xbb\xbf{"const":\r\n"red"}\r\n')
    schema = write(folder / "lamp.json", {"$ref": "parts/lamp%20shade.json#/$defs/hue"})
    report = report_of(schema)
    assert report["sample"] == "red"
    assert report["referenced"] == ["parts/lamp%20shade.json", "colour.json"]
    assert "colour.json#/const" in ferrule("check", "--schema", schema).stdout


def test_the_folder_stands_for_that_of_the_schemas_id(folder):
    write(folder / "parts/colour.json", {"const": "red"})
    schema = {"$id": "https://schemas.invalid/v1/lamp.json", "$ref": "parts/colour.json"}
    assert report_of(write(folder / "lamp.json", schema))["sample"] == "red"


def test_files_may_refer_to_each_other(folder):
    write(folder / "list.json", {"type": "array", "items": {"$ref": "tree.json"}})
    tree = {"type": "object", "properties": {"twigs": {"$ref": "list.json"}}, "required": ["twigs"]}
    assert report_of(write(folder / "tree.json", tree))["sample"] == {"twigs": []}


@pytest.mark.parametrize(
    "reference",
    [
        "../secret.json",
        "../missing.json",
        "../schemas-too/secret.json",
        "parts/../../secret.json",
        "%2E%2E/secret.json",
        "parts%2F..%2F..%2Fsecret.json",
        "{outside}/secret.json",
        "linked.json",
        "linked/secret.json",
    ],
)
def test_no_file_outside_the_folder_is_read(folder, reference):
    (folder / "linked.json").symlink_to("../secret.json")
    (folder / "linked").symlink_to("..")
    schema = write(folder / "lamp.json", {"$ref": reference.format(outside=folder.parent)})
    message = refusal(ferrule("check", "--schema", schema))
    assert "#/$ref" in message
    assert "leads out of the schema's folder" in message


@pytest.mark.parametrize(
    ("reference", "words"),
    [
        ("missing.json", "missing.json: No such file"),
        ("parts", "not a regular file"),
        ("pipe.json", "not a regular file"),
        ("empty.json", "empty.json is empty"),
        ("broken.json", "broken.json is not valid JSON: parse error at line 2"),
        ("broken.json%00", "not a file's name"),
        ("file:///schema.json", "never fetched"),
    ],
)
def test_a_reference_that_cannot_be_read_says_why(folder, reference, words):
    os.mkfifo(folder / "pipe.json")
    (folder / "empty.json").touch()
    (folder / "broken.json").write_text('{"type":\n string}')
    schema = write(folder / "lamp.json", {"$ref": reference})
    assert words in refusal(ferrule("check", "--schema", schema))


def test_a_schema_that_is_not_a_file_reads_none(folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    schema = '{"$ref": "secret.json"}'
    assert "only a schema in a file" in refusal(ferrule("check", "--schema", schema))
    piped = ferrule("check", "--schema", "/dev/stdin", stdin=schema)
    assert "only a schema in a file" in refusal(piped)


def test_a_remote_reference_is_refused_and_never_fetched(folder):
    with socket.create_server(("127.0.0.1", 0)) as server:
        remote = {"$ref": f"http://127.0.0.1:{server.getsockname()[1]}/schema.json"}
        for schema in (json.dumps(remote), write(folder / "lamp.json", remote)):
            message = refusal(ferrule("check", "--schema", schema))
            assert "#/$ref" in message
            assert "never fetched" in message
        assert select.select([server], [], [], 0)[0] == []


def test_generation_follows_the_dialect_into_a_referenced_file(folder):
    # Only draft 4 takes a boolean for this keyword.
    bounds = {"type": "integer", "minimum": 6, "maximum": 7, "exclusiveMinimum": True}
    write(folder / "parts/legs.json", bounds)
    schema = write(folder / "beetle.json", {"$ref": "parts/legs.json"})
    result = ferrule("generate", "-m", MODEL, "--schema", schema, "--dialect", "4")
    assert (result.returncode, result.stdout) == (0, "7\n"), result.stderr


def test_nullable_is_a_keyword_only_in_openapi():
    schema = '{"type": "string", "nullable": true, "enum": [null]}'
    assert report_of(schema, "--dialect", "openapi-3.0")["sample"] is None
    assert "satisf" in refusal(ferrule("check", "--schema", schema))


def test_a_schemas_own_dialect_and_the_shorthands_win():
    own = {"$schema": "http://json-schema.org/draft-07/schema#", "const": "red"}
    assert report_of(json.dumps(own), "--dialect", "4")["sample"] == "red"
    assert report_of('{tag: "red", n: 1-1}', "--dialect", "4")["sample"] == {"tag": "red", "n": 1}


def test_an_unknown_dialect_lists_the_known_ones():
    assert "openapi-3.0" in refusal(ferrule("check", "--schema", "{}", "--dialect", "3"), USAGE)
