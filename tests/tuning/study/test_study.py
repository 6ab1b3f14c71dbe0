"""A tiny study through every stage, with a real model."""

import json
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from command import MODEL, ferrule, refusal, validate
from corpus import SAMPLE, read_jsonl, snapshot

ARMS = {"baseline", "plaintext", "json", "constraint_aware"}
MARKUP = "<script>alert(1)</script>"


def study_arguments(source, folder, *options):
    sizes = ["--train-records=4", "--dev-records=2", "--test-records=2", "--epochs=1"]
    return ["study", source, "-m", MODEL, "-o", folder, *sizes, *options]


def run_study(*arguments):
    result = ferrule(*study_arguments(*arguments))
    assert result.returncode == 0, result.stderr
    return result


def results_in(folder):
    return json.loads((folder / "results.json").read_text())


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """The folder of a study that was killed after its first stage, and the log of its rerun."""
    folder = tmp_path_factory.mktemp("study")
    command = ["ferrule", *study_arguments(SAMPLE, folder)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        next(line for line in run.stderr if line.startswith("Scoring baseline with the fields"))
        run.kill()
    return folder, run_study(SAMPLE, folder).stderr


def test_it_estimates_first_and_resumes_after_a_kill(study):
    estimate, first_stage, *_ = study[1].splitlines()
    assert re.match(r"Estimated time on this CPU: about \d", estimate)
    assert first_stage == "Already scored: baseline with the template prompt"


def test_the_results_hold_each_arm_by_each_prompt_and_decoder(study):
    results = results_in(study[0])
    assert results["format_version"] == 1
    conditions = {(run["arm"], run["prompt"], run["decoder"]) for run in results["runs"]}
    decoders = ("free", "mask", "key_by_key")
    assert conditions == {(a, p, d) for a in ARMS for p in ("template", "fields") for d in decoders}
    assert [run["arm"] for run in results["runs"] if run["examples"]] == ["plaintext"]
    assert {run["arm"] for run in results["enum_runs"]} == ARMS
    assert results["training"].keys() == ARMS - {"baseline"}
    # Two pairs decide nothing, though each test has been made.
    assert results["verdicts"] == ["undecided"] * 8
    assert all(finding["tests"] for finding in results["findings"])


def test_every_constrained_output_is_valid(study):
    folder, results = study[0], results_in(study[0])
    for key, split in (("runs", "test.jsonl"), ("enum_runs", "enum/test.jsonl")):
        schemas = {row["id"]: row["schema"] for row in read_jsonl(folder / "dataset" / split)}
        for run in (run for run in results[key] if run["decoder"] != "free"):
            assert run["validity"] == 1
            for row in read_jsonl(folder / run["predictions"]):
                validate(json.loads(row["output"]), schemas[row["id"]])


def elements_of(page):
    elements = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: elements.append((tag, dict(attributes)))
    parser.feed(page.read_text())
    return elements


def test_the_report_needs_no_other_file(study):
    elements = elements_of(study[0] / "report.html")
    assert [tag for tag, _ in elements].count("svg") == 3
    links = [v for _, found in elements for k, v in found.items() if k.endswith(("href", "src"))]
    assert all(link.startswith("#") for link in links)


def test_only_stages_whose_inputs_changed_run_again(study, tmp_path):
    folder = shutil.copytree(study[0], tmp_path / "study")
    log = run_study(SAMPLE, folder, "--arms=json", "--max-tokens=33").stderr
    assert "Already tuned: json" in log
    assert "Already scored" not in log
    assert snapshot(folder / "adapters").keys() == {
        folder / file.relative_to(study[0]) for file in snapshot(study[0] / "adapters")
    }
    with subprocess.Popen(
        ["ferrule", *study_arguments(SAMPLE, folder, "--arms=json", "--rank=4")],
        stderr=subprocess.PIPE,
        text=True,
    ) as run:
        stage = next(line for line in run.stderr if "json" in line)
        run.kill()
    assert stage == "Tuning json\n"


def test_a_users_own_records_are_split_and_their_text_stays_text(tmp_path):
    rows = [{"text": f"{MARKUP} {i}", "data": {"name": f"{MARKUP}{i}"}} for i in range(10)]
    records = tmp_path / "records.jsonl"
    records.write_text("".join(json.dumps(row) + "\n" for row in rows))
    arguments = [records, tmp_path / "out", "--arms=baseline", "--schema={name: string}"]
    run_study(*arguments)
    assert results_in(tmp_path / "out")["records"] == {"train": 4, "dev": 1, "test": 2}
    assert "&lt;script&gt;" in (tmp_path / "out/report.html").read_text()
    assert "script" not in dict(elements_of(tmp_path / "out/report.html"))

    before = snapshot(tmp_path / "out")
    records.write_text(records.read_text() + "{")
    assert "records.jsonl, line 11" in refusal(ferrule(*study_arguments(*arguments)))
    assert snapshot(tmp_path / "out") == before
