"""The facts of a generated document. Each one notices when a layout prints it.

So a label needs no care from the layout's author: a fact that was left out becomes null, and one
that was printed is known letter for letter.
"""

import datetime
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, Self

_MONTH_FIRST = ["%m/%d/%Y", "%m/%d/%y", "%-m/%-d/%Y", "%B %-d, %Y", "%b %-d, %Y", "%Y-%m-%d"]
_DAY_FIRST = ["%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y", "%d.%m.%Y", "%d-%m-%y", "%Y-%m-%d"]
_DAY_FIRST_IN_WORDS = ["%-d %B %Y", "%d %b %Y", "%d-%b-%Y", "%-d{th} %B %Y", "%d-%b-%y"]
_CURRENCIES = {
    "en_US": [("USD", "$")],
    "en_GB": [("GBP", "£")],
    "en_CA": [("CAD", "$")],
    "en_AU": [("AUD", "$"), ("AUD", "A$")],
    "en_IN": [("INR", "₹"), ("INR", "Rs. ")],
    "en_PH": [("PHP", "₱")],
    "de_CH": [("CHF", "Fr. ")],
    "pt_BR": [("BRL", "R$ ")],
    "es_MX": [("MXN", "$")],
    "es_CL": [("CLP", "$")],
    "es_CO": [("COP", "$")],
    "id_ID": [("IDR", "Rp ")],
    "pl_PL": [("PLN", "zł")],
    "sv_SE": [("SEK", "kr")],
}
# These have no cents, and about this many units to the dollar.
_LARGE_UNITS = {"CLP": 1000, "COP": 4000, "IDR": 10000}
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"


@dataclass(frozen=True)
class Conventions:
    """How one document writes its numbers and dates."""

    thousands: str
    point: str
    currency: str
    symbol: str
    money_form: str
    date_form: str

    @classmethod
    def draw(cls, locale: str, rng: random.Random) -> Self:
        currency, symbol = rng.choice(_CURRENCIES.get(locale, [("EUR", "€")]))
        is_english = locale.startswith("en_")
        if is_english or locale == "es_MX":
            thousands, point = rng.choice([",", ",", ",", ""]), "."
        elif locale == "de_CH":
            thousands, point = "'", "."
        elif currency in _LARGE_UNITS:
            thousands, point = rng.choice([(".", ","), (".", ","), (",", ".")])
        else:
            thousands, point = rng.choice([".", ".", " ", ""]), ","
        leads = is_english or currency not in {"EUR", "PLN", "SEK"}
        usual = f"{symbol}{{}}" if leads else f"{{}} {symbol}"
        money = rng.choice([usual, usual, usual, "{}", f"{currency} {{}}", f"{{}} {currency}"])
        dates = _MONTH_FIRST if locale in {"en_US", "en_PH"} else _DAY_FIRST
        dates = dates + (_DAY_FIRST_IN_WORDS if is_english else [])
        return cls(thousands, point, currency, symbol.strip(), money, rng.choice(dates))

    def digits(self, number: Decimal) -> str:
        return f"{number:,f}".translate({ord(","): self.thousands, ord("."): self.point})


@dataclass(eq=False)
class Fact:
    kind: str
    """`text`, `number`, `money`, `date` or `label`."""
    value: Any
    spelling: str
    digits: str = ""
    """An amount without its currency."""
    printed: list[str] = field(default_factory=list)

    def spelled(self, spelling: str) -> str:
        self.printed.append(spelling)
        return spelling

    def __str__(self) -> str:
        return self.spelled(self.spelling)

    @property
    def bare(self) -> str:
        return self.spelled(self.digits)

    @property
    def in_words(self) -> str:
        words = _WORDS.split()
        is_small = self.value == int(self.value) and 0 <= self.value < len(words)
        return self.spelled(words[int(self.value)] if is_small else self.spelling)

    def written(self, form: str) -> str:
        return self.spelled(_spell_date(self.value, form))


def _spell_date(day: datetime.date, form: str) -> str:
    ending = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}.get(day.day, "th")
    return day.strftime(form.replace("{th}", ending))


def _rounded(value: Any, places: int) -> Decimal:
    return Decimal(str(value)).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)


def functions_for(conventions: Conventions, rng: random.Random) -> dict[str, Callable[..., Any]]:
    """What a kind's expressions and layouts can call. The recipe's page describes each."""
    scale = _LARGE_UNITS.get(conventions.currency, 1)
    separator = rng.choice([" | ", " | ", "  ", "  ", " ", "\t"])

    def text(value: object) -> Fact:
        return Fact("text", " ".join(str(value).split()), str(value))

    def number(value: float, places: int = 0) -> Fact:
        exact = _rounded(value, places)
        is_year_like = places == 0 and abs(exact) < 10000
        return Fact(
            "number", float(exact), str(exact) if is_year_like else conventions.digits(exact)
        )

    def money(value: float, places: int = 2) -> Fact:
        exact = _rounded(value, places if scale == 1 else 0)
        digits = conventions.digits(exact)
        return Fact("money", float(exact), conventions.money_form.format(digits), digits)

    def price(low: float, high: float) -> float:
        step = rng.choice([0.01, 0.05, 0.1, 0.5, 1]) if scale == 1 else 0.05
        return max(1, round(rng.uniform(low, high) / step)) * step * scale

    def implied(value: object) -> Fact:
        return Fact("label", value, "", printed=[""])

    def pick(*options: Any) -> Any:
        return rng.choice(options[0] if len(options) == 1 else options)

    def some(options: Sequence[Any], count: int) -> list[Any]:
        return rng.sample(list(options), min(count, len(options)))

    def day(first_year: int = 2008, last_year: int = 2027) -> datetime.date:
        first, last = datetime.date(first_year, 1, 1), datetime.date(last_year, 12, 31)
        return datetime.date.fromordinal(rng.randint(first.toordinal(), last.toordinal()))

    return {
        "text": text,
        "number": number,
        "money": money,
        "date": lambda value: Fact("date", value, _spell_date(value, conventions.date_form)),
        "label": lambda value, phrase: Fact("label", value, str(phrase)),
        "implied": implied,
        "price": price,
        "day": day,
        "later": lambda value, days: value + datetime.timedelta(days),
        "pick": pick,
        "some": some,
        "shuffled": lambda options: some(options, len(options)),
        "chance": lambda share: rng.random() < share,
        "between": rng.randint,
        "uniform": rng.uniform,
        "row": lambda *cells: separator.join("" if each is None else str(each) for each in cells),
    }
