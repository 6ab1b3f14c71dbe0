"""Makes a document look as if OCR had read it, and its labels likewise."""

import random
import re
from collections.abc import Callable

_MISREAD = {"l": "1", "I": "l", "O": "0", "o": "c", "S": "5", "e": "c", "m": "rn", "B": "8"}
_SHARE_OF_WORDS_MISREAD = 0.04


def draw_scanner(rng: random.Random) -> Callable[[str], str]:
    """It treats a word alike wherever it stands, so a copied value is still in its text."""
    seed, has_typos, is_upper = rng.random(), rng.random() < 0.5, rng.random() < 0.5

    def misread(match: re.Match[str]) -> str:
        word, own = match[0], random.Random(f"{seed}{match[0]}")
        places = [i for i, letter in enumerate(word) if letter in _MISREAD]
        if not places or own.random() >= _SHARE_OF_WORDS_MISREAD:
            return word
        at = own.choice(places)
        return word[:at] + _MISREAD[word[at]] + word[at + 1 :]

    def scan(text: str) -> str:
        text = text.upper() if is_upper else text
        return re.sub(r"[^\W\d_]{4,}", misread, text) if has_typos else text

    return scan
