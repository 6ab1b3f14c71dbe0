"""Prints labelled records as JSONL, for `ferrule train`. The same seed gives the same records."""

import argparse
import json
import random
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from recipe.kind import KINDS, Kind
from recipe.records import PROSE, Group, generate, read_prose, read_public

# Of the groups. Prose and public records are used once each, and generated ones fill their places.
_SHARE_OF_PROSE = 0.25
_SHARE_OF_PUBLIC = 0.25


def draw_groups(arguments: argparse.Namespace) -> Iterator[Group]:
    rng = random.Random(arguments.seed)

    def is_wanted(name: str) -> bool:
        return name not in arguments.without and (not arguments.only or name in arguments.only)

    def named(group: Group, name: str) -> Group:
        return [record | {"group": name} for record in group]

    kinds = [Kind(file) for file in sorted(KINDS.glob("*.yaml")) if is_wanted(file.stem)]
    files = [file for file in sorted(PROSE.glob("*.yaml")) if is_wanted(file.stem)]
    prose = [named(group, file.stem) for file in files for group in read_prose(file)]
    rng.shuffle(prose)
    public = {file.name.split(".")[0]: read_public(file, rng) for file in arguments.public}
    while kinds or prose or any(public.values()):
        draw, left = rng.random(), [name for name, groups in public.items() if groups]
        if draw < _SHARE_OF_PROSE and prose:
            yield prose.pop()
        elif draw > 1 - _SHARE_OF_PUBLIC and left:
            name = rng.choice(left)
            yield named(public[name].pop(), name)
        elif kinds:
            (kind,) = rng.choices(kinds, [kind.weight for kind in kinds])
            yield named(generate(kind, rng), kind.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, help="the most records to print")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", default=[], help="names of kinds or of prose files")
    parser.add_argument("--without", nargs="+", default=[], help="such names, to keep out")
    parser.add_argument("--public", nargs="+", type=Path, default=[], help="files of .jsonl.xz")
    arguments = parser.parse_args()
    for record in islice(chain.from_iterable(draw_groups(arguments)), arguments.count):
        print(json.dumps(record, ensure_ascii=False))


if __name__ == "__main__":
    main()
