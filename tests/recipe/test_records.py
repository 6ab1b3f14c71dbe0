import json
import random
import subprocess
import sys

import jsonschema_rs
import pytest
from command import ferrule

from recipe.kind import KINDS, Kind
from recipe.records import PROSE, generate, read_prose


def name_of(file):
    return file.stem


@pytest.mark.parametrize("file", sorted(KINDS.glob("*.yaml")), ids=name_of)
def test_each_generated_label_fits_its_schema_and_some_facts_are_absent(file):
    kind, rng = Kind(file), random.Random(1)
    records = [record for _ in range(40) for record in generate(kind, rng)]
    for record in records:
        jsonschema_rs.validate(record["schema"], record["data"], validate_formats=True)
    assert len({record["text"] for record in records}) == len(records)
    assert any(value in (None, []) for record in records for value in record["data"].values())


@pytest.mark.parametrize("file", sorted(PROSE.glob("*.yaml")), ids=name_of)
def test_each_label_of_the_prose_fits_its_schema(file, tmp_path):
    records = tmp_path / "records.jsonl"
    records.write_text("\n".join(json.dumps(each) for group in read_prose(file) for each in group))
    result = ferrule("dataset", "split", records, "-o", tmp_path / "data")
    assert result.returncode == 0, result.stderr


def test_the_same_seed_gives_the_same_records_in_another_process():
    def run(seed):
        command = [sys.executable, "-m", "recipe", "40", f"--seed={seed}"]
        return subprocess.run(command, capture_output=True, check=True).stdout

    assert run(1) == run(1) != run(2)
