"""Draws documents of one kind, from its file in `kinds/`."""

import functools
import random
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
import yaml
from faker import Faker

from recipe.facts import Conventions, functions_for

KINDS = Path(__file__).with_name("kinds")


def _refuse_none(value: object) -> object:
    if value is None:
        raise ValueError("a layout prints a fact that this document does not have")
    return value


_JINJA = jinja2.Environment(
    undefined=jinja2.StrictUndefined, finalize=_refuse_none, trim_blocks=True, lstrip_blocks=True
)
_template = functools.cache(_JINJA.from_string)
_faker = functools.cache(Faker)


@functools.cache
def _expression(source: str) -> Any:
    return _JINJA.compile_expression(source, undefined_to_none=False)


@dataclass(frozen=True)
class Document:
    text: str
    facts: dict[str, Any]


class Kind:
    def __init__(self, file: Path) -> None:
        self.name = file.stem
        self._data = yaml.safe_load(file.read_text())
        self.weight: float = self._data.get("weight", 1)
        self.fields: list[dict[str, Any]] = self._data["fields"]
        self.is_scanned: bool = self._data.get("scanned", False)

    def draw(self, rng: random.Random) -> Document:
        layout = rng.choice(self._data["layouts"])
        locale = rng.choice(layout.get("locales") or self._data["locales"])
        fake = _faker(locale)
        fake.seed_instance(rng.getrandbits(64))
        conventions = Conventions.draw(locale, rng)
        scope = functions_for(conventions, rng) | self._data.get("words", {})
        scope |= {"fake": fake, "language": locale[:2]}
        scope |= {"currency": conventions.currency, "symbol": conventions.symbol}
        facts = _evaluate(self._data["facts"], scope)
        text = _template(layout["text"]).render(scope | facts)
        return Document(re.sub(r"\n{3,}", "\n\n", re.sub(r"[ \t]+\n", "\n", text)).strip(), facts)


def _evaluate(rules: dict[str, Any], outer: dict[str, Any]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for name, rule in rules.items():
        scope = outer | facts
        if isinstance(rule, dict):
            count = _expression(str(rule["count"]))(scope)
            facts[name] = [_evaluate(rule["facts"], scope | {"index": i}) for i in range(count)]
        else:
            facts[name] = _expression(str(rule))(scope)
    return facts
