"""Draws a schema from a kind's fields, as some user might write it, and each document's answer."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from recipe.facts import Fact

Schema = dict[str, Any]
Facts = dict[str, Any]

_KEY_STYLES: list[Callable[[str], str]] = [
    *[lambda key: key] * 7,
    *[lambda key: re.sub("_(.)", lambda match: match[1].upper(), key)] * 2,
    lambda key: key.replace("_", " ").capitalize(),
]
_AS_PRINTED = ["as printed", "as written", "exactly as it appears", "copied from the text"]
_AS_DIGITS = ["without the currency", "digits only, as written", "the figure alone, as printed"]


@dataclass(frozen=True)
class Question:
    schema: Schema
    answer: Callable[[Facts], Any]


def _is_stated(fact: Any) -> bool:
    if isinstance(fact, Fact):
        return bool(fact.printed)
    parts = fact.values() if isinstance(fact, dict) else fact if isinstance(fact, list) else []
    return any(map(_is_stated, parts))


def _items(fact: Any) -> list[Any]:
    return list(filter(_is_stated, fact or []))


def _copy(fact: Fact) -> str:
    return " ".join(fact.printed[0].split())


def _number(fact: Fact) -> float:
    return int(fact.value) if fact.value == int(fact.value) else float(fact.value)


class Asker:
    """One user, whose habits hold for a whole schema."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._key_style = rng.choice(_KEY_STYLES)
        self._share_described = rng.choice([0, 0.3, 0.7, 1])
        self._share_asked = rng.choice([0.5, 0.75, 1])
        self._share_nullable = rng.choice([0.3, 1, 1])
        self._wants_text = rng.random() < 0.25
        self._leaves_out_nulls = rng.random() < 0.1

    def ask(self, fields: list[dict[str, Any]], documents: list[Facts]) -> Question:
        """An object that fits all of `documents`. It always has the first field, which names it."""
        rng = self._rng
        count = min(len(fields), 12, max(2, round(len(fields) * self._share_asked)))
        places = [0, *rng.sample(range(1, len(fields)), count - 1)]
        members: dict[str, Question] = {}
        for place in places if rng.random() < 0.3 else sorted(places):
            key = self._key_style(rng.choice(fields[place]["keys"]))
            members.setdefault(key, self._member(fields[place], documents))

        def answer(facts: Facts) -> dict[str, Any]:
            values = {key: member.answer(facts) for key, member in members.items()}
            return {k: v for k, v in values.items() if v is not None or not self._leaves_out_nulls}

        schema = {
            "type": "object",
            "properties": {key: member.schema for key, member in members.items()},
            "required": [key for key in members if all(key in answer(each) for each in documents)],
            "additionalProperties": False,
        }
        return Question(schema, answer)

    def _member(self, field: dict[str, Any], documents: list[Facts]) -> Question:
        name, notes = field.get("fact"), list[str]()
        if name is None and "fields" in field:
            question = self.ask(field["fields"], documents)
        elif "fields" in field or "item" in field or field.get("type") == "list":
            question = self._list(field, documents, notes)
        else:
            scalar = self._scalar(
                field, [each[name] if name else None for each in documents], notes
            )
            question = Question(
                scalar.schema, lambda all_: scalar.answer(all_[name] if name else {})
            )
        if field.get("descriptions") and (
            field.get("needs_description") or self._rng.random() < self._share_described
        ):
            notes.insert(0, self._rng.choice(field["descriptions"]))
        if notes:
            description = ", ".join(notes)
            question.schema["description"] = description[0].upper() + description[1:]
        return question

    def _list(self, field: dict[str, Any], documents: list[Facts], notes: list[str]) -> Question:
        name, inner = field.get("fact"), field.get("item")

        def items_of(facts: Facts) -> list[Any]:
            items = _items(facts[name]) if name else []
            return _items([each[inner] for each in items]) if inner else items

        every = [item for facts in documents for item in items_of(facts)]
        is_of_objects = "fields" in field
        item = (
            self.ask(field["fields"], every) if is_of_objects else self._value(field, every, notes)
        )

        def answer(facts: Facts) -> list[Any]:
            values = [item.answer(each) for each in items_of(facts)]
            return values if is_of_objects else list(dict.fromkeys(values))

        return Question({"type": "array", "items": item.schema}, answer)

    def _scalar(self, field: dict[str, Any], facts: list[Any], notes: list[str]) -> Question:
        stated = _items(facts)
        value = self._value(field, stated, notes, [each for each in facts if each is not None])
        schema = value.schema
        is_nullable = len(stated) < len(facts) or self._rng.random() < self._share_nullable
        if is_nullable and not self._leaves_out_nulls:
            if "enum" in schema:
                schema["enum"].append(None)
            else:
                schema["type"] = [schema["type"], "null"]
        return Question(schema, lambda fact: value.answer(fact) if _is_stated(fact) else None)

    def _value(
        self, field: dict[str, Any], stated: list[Any], notes: list[str], drawn: Any = ()
    ) -> Question:
        """Its answer takes a fact that is stated. Those that were `drawn` tell only its kind."""
        rng = self._rng
        kind = field.get("type") or next(_kinds_of([*stated, *drawn]), "text")
        answer: Callable[[Any], Any] = _copy
        schema: Schema = {"type": "string"}
        if "choices" in field:
            used = {fact.value for fact in stated}
            choices = [each for each in field["choices"] if each in used or rng.random() < 0.85]
            choices = choices if len(choices) > 1 else list(field["choices"])
            if rng.random() < 0.5:
                rng.shuffle(choices)
            schema, answer = {"enum": choices}, lambda fact: fact.value
        elif kind in {"boolean", "label"}:
            schema = {"type": "boolean" if kind == "boolean" else "string"}
            answer = lambda fact: fact.value  # noqa: E731
        elif kind == "date" and not self._wants_text and rng.random() < 0.75:
            answer = lambda fact: fact.value.isoformat()  # noqa: E731
            if rng.random() < 0.8:
                schema["format"] = "date"
            else:
                notes.append("as YYYY-MM-DD")
        elif kind in {"money", "number"} and not self._wants_text:
            is_whole = kind == "number" and all(fact.value % 1 == 0 for fact in stated)
            schema, answer = {"type": "integer" if is_whole else "number"}, _number
        elif kind == "money" and rng.random() < 0.6:
            notes.append(rng.choice(_AS_DIGITS))
            answer = lambda fact: fact.digits  # noqa: E731
        elif kind in {"money", "date"} and rng.random() < 0.6:
            notes.append(rng.choice(_AS_PRINTED))
        return Question(schema, answer)


def _kinds_of(facts: list[Fact]) -> Iterator[str]:
    return ("boolean" if isinstance(fact.value, bool) else fact.kind for fact in facts)
