"""Masks a language model's logits, so that its output always satisfies a JSON Schema."""

import importlib
import typing

from ferrule import _engine_alone, _native, _vocabularies
from ferrule._errors import BudgetError, IncompleteError, SchemaError, UnsatisfiableError
from ferrule._logits import apply_mask
from ferrule._native import Constraint, Matcher, Vocabulary, fill_masks
from ferrule.jsonformer import Jsonformer

__all__ = [
    "BudgetError",
    "Constraint",
    "IncompleteError",
    "Jsonformer",
    "Matcher",
    "SchemaError",
    "UnsatisfiableError",
    "Vocabulary",
    "apply_mask",
    "fill_masks",
]

_vocabularies.add_loaders()

# The distribution `ferrule` adds models and extraction to this package and to its extension.
if typing.TYPE_CHECKING or hasattr(_native, "LoadedModel"):
    from ferrule._model import Model
    from ferrule._native import InputError, ModelError
    from ferrule._rows import Field, Row

    __all__ += ["Field", "InputError", "Model", "ModelError", "Row"]
else:
    Vocabulary.from_model = staticmethod(_engine_alone.from_model)

if typing.TYPE_CHECKING:
    from ferrule import llama_cpp as llama_cpp
    from ferrule import transformers as transformers
else:

    def __getattr__(name: str) -> object:
        # An adapter imports its host, which is slow and may be missing, so it waits to be named.
        if name in ("llama_cpp", "transformers"):
            return importlib.import_module(f"ferrule.{name}")
        if name in _engine_alone.MISSING_NAMES:
            _engine_alone.refuse(name)
        raise AttributeError(f"module 'ferrule' has no attribute {name!r}")
