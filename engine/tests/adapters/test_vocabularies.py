import io
import json
import os
from pathlib import Path

import pytest
import sentencepiece
import tokenizers
import transformers
from gguf import GGUFReader
from huggingface_hub import hf_hub_download
from llama_models.llama3 import tokenizer as meta
from pretrained import GPT2, SMOL, tokenizer_of, untrained

from bench import llama3
from ferrule import Vocabulary

MODELS = Path(os.environ["FERRULE_LLAMA_SOURCE"]) / "models"


def tokens(vocab):
    return [vocab[token] for token in range(vocab.size)]


def test_smollm2_has_the_same_bytes_from_each_source(model_file):
    loaded = Vocabulary.from_transformers(tokenizer_of(SMOL))
    folder = Path(hf_hub_download(SMOL, "tokenizer.json")).parent
    from_folder = Vocabulary.from_tokenizer_json(folder)
    assert tokens(loaded) == tokens(from_folder) == tokens(Vocabulary.from_model(model_file))
    assert loaded.stop_ids == from_folder.stop_ids == [2]


def test_gpt2_has_the_same_bytes_as_its_gguf():
    loaded = Vocabulary.from_transformers(tokenizer_of(GPT2))
    assert tokens(loaded) == tokens(Vocabulary.from_model(MODELS / "ggml-vocab-gpt-2.gguf"))


def test_llama_3_has_the_same_bytes_from_tiktoken_as_from_its_gguf():
    encoded = Vocabulary.from_tiktoken(llama3.encoding())
    ranks = Path(meta.__file__).with_name("tokenizer.model")
    from_file = Vocabulary.from_tiktoken(ranks, stop_ids=[128009], size=128256)
    gguf = Vocabulary.from_model(MODELS / "ggml-vocab-llama-bpe.gguf")
    assert tokens(encoded) == tokens(from_file) == tokens(gguf)
    assert encoded.stop_ids == [128001, 128008, 128009]
    with pytest.raises(ValueError, match="give stop_ids"):
        Vocabulary.from_tiktoken(ranks)


def test_sentencepiece_with_byte_fallback_has_the_same_bytes_from_each_source(tmp_path):
    file = MODELS / "ggml-vocab-llama-spm.gguf"
    pieces = GGUFReader(file).fields["tokenizer.ggml.tokens"].contents()
    tokenizer = transformers.LlamaTokenizer({piece: at for at, piece in enumerate(pieces)})
    tokenizer.save_pretrained(tmp_path)
    loaded = Vocabulary.from_transformers(tokenizer)
    saved = Vocabulary.from_tokenizer_json(tmp_path / "tokenizer.json")
    assert tokens(loaded) == tokens(saved) == tokens(Vocabulary.from_model(file))
    assert loaded.stop_ids == saved.stop_ids == [2]
    assert (loaded[pieces.index("▁the")], loaded[pieces.index("<0xF0>")]) == (b" the", b"\xf0")


def test_a_tokenizer_that_runs_on_the_sentencepiece_library_spells_its_own_text(tmp_path):
    written, text = io.BytesIO(), "a kettle, é and 🙂"
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(["a copper kettle and a table"]),
        model_writer=written,
        vocab_size=300,
        hard_vocab_limit=False,
        byte_fallback=True,
        minloglevel=2,
    )
    (tmp_path / "spm.model").write_bytes(written.getvalue())
    tokenizer = transformers.SentencePieceBackend(
        vocab_file=str(tmp_path / "spm.model"), eos_token="</s>", unk_token="<unk>"
    )
    vocab = Vocabulary.from_transformers(tokenizer)
    assert (
        b"".join(vocab[token] for token in tokenizer.sp_model.encode(text)) == f" {text}".encode()
    )


def test_a_model_gives_its_width_and_its_stop_ids():
    tokenizer, model = tokenizer_of(GPT2), untrained()
    model.config.eos_token_id, model.generation_config.eos_token_id = 7, [8, 50300]
    vocab = Vocabulary.from_transformers(tokenizer, model=model)
    assert (vocab.size, vocab.stop_ids) == (50304, [7, 8, 50256, 50300])
    narrow = Vocabulary.from_transformers(tokenizer, [9], 100)
    assert (narrow.size, narrow.stop_ids) == (100, [9])


def test_added_tokens_are_text_unless_they_are_special(tmp_path):
    tokenizer = tokenizers.Tokenizer(tokenizers.models.Unigram([("<unk>", 0), ("▁a", 0)], 0))
    tokenizer.decoder = tokenizers.decoders.Metaspace()
    tokenizer.add_tokens(["<think>", "<|user|>"])
    tokenizer.add_special_tokens(["[END]"])
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    with pytest.raises(ValueError, match="give stop_ids"):
        Vocabulary.from_tokenizer_json(tmp_path)
    (tmp_path / "tokenizer_config.json").write_text('{"eos_token": {"content": "[END]"}}')
    vocab = Vocabulary.from_tokenizer_json(tmp_path)
    assert (tokens(vocab), vocab.stop_ids) == ([b"", b" a", b"<think>", b"", b""], [4])


def test_a_tokenizer_whose_tokens_have_no_fixed_bytes_is_refused(tmp_path):
    description = {"model": {"vocab": {"##a": 0}}, "decoder": {"type": "WordPiece"}}
    (tmp_path / "tokenizer.json").write_text(json.dumps(description))
    with pytest.raises(ValueError, match="WordPiece"):
        Vocabulary.from_tokenizer_json(tmp_path, [0])
    with pytest.raises(TypeError, match="transformers tokenizer, not str"):
        Vocabulary.from_transformers(GPT2)
