"""What stands for the rest of Ferrule where only ferrule-engine is installed."""

from typing import NoReturn

MISSING_NAMES = ("Field", "InputError", "Model", "ModelError", "Row")


def refuse(name: str) -> NoReturn:
    # `from ferrule import Model` would drop the message of an AttributeError.
    raise ImportError(
        f"ferrule.{name} needs all of Ferrule, and only ferrule-engine is installed. "
        "Run `pip install .` at the root of Ferrule's source, or install its wheel `ferrule`."
    )


def from_model(model: object) -> NoReturn:
    refuse("Vocabulary.from_model")
