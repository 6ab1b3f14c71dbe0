"""The plug-in that gives SGLang `--grammar-backend ferrule`."""

from typing import Any

NAME = "ferrule"


def register() -> None:
    """SGLang calls this in each of its processes, through the `sglang.srt.plugins` entry point."""
    from sglang.srt.arg_groups.choices import add_grammar_backend_choices
    from sglang.srt.constrained.base_grammar_backend import (
        GRAMMAR_BACKEND_REGISTRY,
        register_grammar_backend,
    )

    if NAME not in GRAMMAR_BACKEND_REGISTRY:
        add_grammar_backend_choices([NAME])
        register_grammar_backend(NAME, _create_backend)


def _create_backend(
    server_args: object, tokenizer: Any, vocab_size: int, eos_token_ids: set[int] | None
) -> Any:
    # A server that chose another back end should not load this one, or get its hooks.
    from ferrule._serving.sglang import create_backend

    return create_backend(tokenizer, vocab_size, eos_token_ids)
