"""What extraction returns."""

from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Field:
    """The evidence for one value."""

    confidence: float
    pressure: float
    span: tuple[int, int] | None
    """The value is spelled at `row.text[start:end]`."""
    marks: tuple[str, ...] = ()
    alternatives: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Row(Generic[T]):
    """The result for one document, with the keys of a result row."""

    id: Any
    status: Literal["ok", "incomplete", "error"]
    data: T | None
    text: str
    fields: dict[str, Field]
    cut: dict[str, str] = field(default_factory=dict)
    error: str | None = None
    warning: str | None = None
    input: dict[str, Any] = field(default_factory=dict)


def _read_field(entry: dict[str, Any]) -> Field:
    frozen: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in entry.items()}
    return Field(**frozen)


def read_row(row: dict[str, Any]) -> Row[Any]:
    row["fields"] = {pointer: _read_field(entry) for pointer, entry in row["fields"].items()}
    return Row(**row)
