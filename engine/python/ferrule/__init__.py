"""Masks a language model's logits, so that its output always satisfies a JSON Schema."""

import importlib
import typing

from ferrule import _vocabularies
from ferrule._errors import BudgetError, IncompleteError, SchemaError, UnsatisfiableError
from ferrule._logits import apply_mask
from ferrule._model import Model
from ferrule._native import (
    Constraint,
    InputError,
    Matcher,
    ModelError,
    Vocabulary,
    fill_masks,
)
from ferrule._rows import Field, Row
from ferrule.jsonformer import Jsonformer

__all__ = [
    "BudgetError",
    "Constraint",
    "Field",
    "IncompleteError",
    "InputError",
    "Jsonformer",
    "Matcher",
    "Model",
    "ModelError",
    "Row",
    "SchemaError",
    "UnsatisfiableError",
    "Vocabulary",
    "apply_mask",
    "fill_masks",
]

_vocabularies.add_loaders()

if typing.TYPE_CHECKING:
    from ferrule import llama_cpp as llama_cpp
    from ferrule import transformers as transformers
else:

    def __getattr__(name: str) -> object:
        # An adapter imports its host, which is slow and may be missing, so it waits to be named.
        if name in ("llama_cpp", "transformers"):
            return importlib.import_module(f"ferrule.{name}")
        raise AttributeError(f"module 'ferrule' has no attribute {name!r}")
