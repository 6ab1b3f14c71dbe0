"""Token parity with transformers."""

import os
from pathlib import Path

import gguf
import pytest
from transformers import AutoTokenizer, LlamaTokenizer
from transformers.tokenization_utils_base import generate_merges

from ferrule._native import ChatTemplate

MODELS = Path(os.environ["FERRULE_LLAMA_SOURCE"]) / "models"
CHATS = [
    [("user", "Hello")],
    [("user", '  Two\n\nlines,\t{"a": [1, 2.5]} <b> & 東京 😀 it\'s 12345  \n')],
    [("system", "Be brief."), ("user", "2 < 3?"), ("assistant", "Yes."), ("user", "> Why?")],
]
# Its control tokens are followed by text, with and without a space.
TURNS = (
    "{% for m in messages %}{{ bos_token + m.role + ': ' + m.content + eos_token + ' ' }}"
    "{% endfor %}{{ bos_token }}assistant:"
)


def assert_parity(tokenizer, file, source=None):
    template = ChatTemplate(file, source)
    for chat in CHATS:
        expected = tokenizer.apply_chat_template(
            [{"role": role, "content": content} for role, content in chat],
            chat_template=source,
            add_generation_prompt=True,
            enable_thinking=True,
            return_dict=False,
        )
        spell = tokenizer.convert_ids_to_tokens
        assert spell(template.prompt_tokens(chat)) == spell(expected)


def real_template(name):
    return (MODELS / "templates" / f"{name}.jinja").read_text()


@pytest.fixture(scope="module")
def bpe(model_folder):
    return AutoTokenizer.from_pretrained(model_folder)


@pytest.fixture(scope="module")
def pieces():
    fields = gguf.GGUFReader(MODELS / "ggml-vocab-llama-spm.gguf").fields
    return {name: field.contents() for name, field in fields.items()}


def write_vocabulary(path, pieces, prepend_scheme):
    """As the converter writes a SentencePiece model that has a tokenizer.json."""
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_tokenizer_model("llama")
    writer.add_token_list(pieces["tokenizer.ggml.tokens"])
    writer.add_token_scores(pieces["tokenizer.ggml.scores"])
    writer.add_token_types(pieces["tokenizer.ggml.token_type"])
    writer.add_add_bos_token(False)
    writer.add_metaspace_prepend_scheme(prepend_scheme)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.close()
    return path


def test_a_models_own_template_with_its_default_system_prompt(bpe, model_file):
    assert_parity(bpe, model_file)


@pytest.mark.parametrize("name", ["Qwen-Qwen3-0.6B", "Qwen3.5-4B", "ibm-granite-granite-4.0"])
def test_real_templates_on_byte_pairs(bpe, model_file, name):
    assert_parity(bpe, model_file, real_template(name))


@pytest.mark.parametrize("scheme", ["first", "always"])
def test_real_templates_on_sentence_pieces(pieces, tmp_path, scheme):
    tokens = pieces["tokenizer.ggml.tokens"]
    vocab = {token: index for index, token in enumerate(tokens)}
    scores = dict(zip(tokens, pieces["tokenizer.ggml.scores"], strict=True))
    merges = generate_merges(vocab, scores)
    tokenizer = LlamaTokenizer(vocab=vocab, merges=merges, legacy=scheme == "always")
    file = write_vocabulary(tmp_path / "vocabulary.gguf", pieces, scheme)
    assert_parity(tokenizer, file, TURNS)
    for name in ("mistralai-Mistral-Nemo-Instruct-2407", "microsoft-Phi-3.5-mini-instruct"):
        assert_parity(tokenizer, file, real_template(name))
