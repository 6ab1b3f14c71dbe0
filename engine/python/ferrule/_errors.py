"""The errors that Ferrule raises."""

from typing import Any


class SchemaError(ValueError):
    """A schema that is malformed, or that cannot be enforced exactly.

    `keyword` and `pointer` name the place. Both are empty when no one keyword is at fault.
    """

    def __init__(self, message: str, keyword: str = "", pointer: str = "") -> None:
        super().__init__(message)
        self.keyword = keyword
        self.pointer = pointer


class UnsatisfiableError(SchemaError):
    """A schema that no JSON value satisfies."""


class BudgetError(ValueError):
    """A token budget below `needed`, the least in which an output can be finished."""

    def __init__(self, message: str, needed: int = 0) -> None:
        super().__init__(message)
        self.needed = needed


class IncompleteError(RuntimeError):
    """A valid `value` that was cut short. `cut` gives the cause at each JSON pointer."""

    def __init__(self, message: str, value: Any = None, cut: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.value = value
        self.cut = cut or {}
