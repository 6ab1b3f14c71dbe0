"""The tests that test_llama_cpp_python.py runs in a child."""

import re
from pathlib import Path
from typing import Literal

import llama_cpp
import pytest
from llama_cpp.llama_speculative import LlamaPromptLookupDecoding
from pydantic import BaseModel

import ferrule
from ferrule.llama_cpp import LogitsProcessor, vocabulary_of

# The host prints an error in a processor, and goes on.
pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")


class Lamp(BaseModel):
    colour: Literal["red", "blue"]
    story: str


@pytest.fixture(scope="module")
def llama(model_file):
    # This build has its CPU back ends as plug-ins, which Ferrule loads and the package does not.
    ferrule.Model(model_file, threads=1)
    return llama_cpp.Llama(str(model_file), n_threads=1, n_threads_batch=1, seed=0, verbose=False)


def test_the_vocabulary_is_that_of_the_file(llama, model_file):
    ours, theirs = ferrule.Vocabulary.from_model(model_file), vocabulary_of(llama)
    assert (list(theirs), theirs.stop_ids) == (list(ours), ours.stop_ids)


def test_completions_chats_and_streams_share_a_processor_and_finish_in_time(llama):
    processor = LogitsProcessor(Lamp, llama, max_tokens=16)
    options = {"logits_processor": llama_cpp.LogitsProcessorList([processor]), "max_tokens": 16}
    for temperature in (0, 1.5):
        (choice,) = llama("A long story:", temperature=temperature, **options)["choices"]
        Lamp.model_validate_json(choice["text"])
        assert choice["finish_reason"] == "stop"
        assert processor.was_cut_short
    chunks = llama("A lamp:", stream=True, **options)
    Lamp.model_validate_json("".join(chunk["choices"][0]["text"] for chunk in chunks))
    chat = llama.create_chat_completion([{"role": "user", "content": "A lamp."}], **options)
    Lamp.model_validate_json(chat["choices"][0]["message"]["content"])


def test_a_prompt_may_be_the_last_prompt_and_its_output(llama):
    vocab = vocabulary_of(llama)
    processor = LogitsProcessor(ferrule.Constraint.regex("[0-9]{3}", vocab), llama)
    tokens = llama.tokenize(b"A number: ")
    for _ in range(3):
        start = len(tokens)
        for token in llama.generate(list(tokens), logits_processor=[processor]):
            tokens.append(token)
            if token in vocab.stop_ids:
                break
        assert re.fullmatch(rb"\d{3}", llama.detokenize(tokens[start:]))


def test_what_would_fail_in_a_call_is_refused_at_once(llama, monkeypatch):
    with pytest.raises(ferrule.BudgetError):
        LogitsProcessor(Lamp, llama, max_tokens=2)
    wider = ferrule.Vocabulary([b"1"], [1], 60000)
    with pytest.raises(ValueError, match="vocabulary needs"):
        LogitsProcessor(ferrule.Constraint.json_schema(int, wider), llama)
    monkeypatch.setattr(llama, "draft_model", LlamaPromptLookupDecoding())
    with pytest.raises(ValueError, match="draft_model"):
        LogitsProcessor(Lamp, llama)


def test_the_example_in_the_manual_runs(llama, model_file):
    page = (Path(__file__).parents[3] / "docs/guides/hosts.md").read_text()
    (example,) = (
        code for code in re.findall(r"```python\n(.*?)```", page, re.S) if "Llama(" in code
    )
    exec(example.replace("model.gguf", str(model_file)), {})
