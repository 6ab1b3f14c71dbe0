"""Masks a language model's logits, so that its output always satisfies a JSON Schema."""

from ferrule._errors import BudgetError, IncompleteError, SchemaError, UnsatisfiableError
from ferrule._model import Model
from ferrule._native import (
    Constraint,
    InputError,
    Matcher,
    ModelError,
    Vocabulary,
    apply_mask,
    fill_masks,
)
from ferrule._rows import Field, Row

__all__ = [
    "BudgetError",
    "Constraint",
    "Field",
    "IncompleteError",
    "InputError",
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
