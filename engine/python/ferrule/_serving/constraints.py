"""The constraints that clients send, compiled and kept."""

import json
import threading
from collections import OrderedDict
from typing import Literal

from ferrule._native import Constraint, Vocabulary

Kind = Literal["json", "regex", "choice", "grammar"]


def compile_constraint(kind: Kind, text: str, vocab: Vocabulary) -> Constraint:
    """Raises ValueError for anything that the client got wrong."""
    # JSON lets a client send a lone surrogate, for which the bindings would raise TypeError.
    text.encode()
    match kind:
        case "json":
            constraint = Constraint.json_schema(text, vocab)
        case "regex":
            constraint = Constraint.regex(text, vocab)
        case "grammar":
            constraint = Constraint.grammar(text, vocab)
        case "choice":
            choices = json.loads(text)
            if not isinstance(choices, list) or not all(isinstance(c, str) for c in choices):
                raise ValueError("The choices must be a list of strings.")
            "".join(choices).encode()
            constraint = Constraint.choice(choices, vocab)
    if constraint.needs_document:
        raise ValueError("Verbatim strings need a document, which this server cannot take.")
    return constraint


class ConstraintCache:
    """The most recently used constraints of one vocabulary. Safe to share between threads."""

    # A constraint cannot report its size, so it is charged this much more than its text.
    ENTRY_BYTES = 1 << 20

    def __init__(self, vocab: Vocabulary, max_bytes: int = 256 << 20) -> None:
        self.vocab = vocab
        self._free_bytes = max_bytes
        self._entries: OrderedDict[tuple[Kind, str], Constraint] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, kind: Kind, text: str) -> Constraint:
        key = (kind, text)
        with self._lock:
            if key in self._entries:
                self._entries.move_to_end(key)
                return self._entries[key]
        constraint = compile_constraint(kind, text, self.vocab)
        with self._lock:
            if key not in self._entries:
                self._entries[key] = constraint
                self._free_bytes -= self.ENTRY_BYTES + len(text)
            while self._free_bytes < 0:
                (_, evicted), _ = self._entries.popitem(last=False)
                self._free_bytes += self.ENTRY_BYTES + len(evicted)
        return constraint
