"""Times masks for grammars beside llguidance's, on one thread, with the Llama 3 vocabulary."""

import argparse
import os
from array import array
from pathlib import Path
from time import perf_counter_ns

import numpy as np

from bench.engines import Ferrule, GrammarEngine, Llguidance, Settings
from bench.timing import replay
from bench.tokenizers import Tokenizer, load_tokenizer

GRAMMARS = Path(__file__).with_name("grammars")


def measure(engine: GrammarEngine, grammar: Path, tokenizer: Tokenizer) -> list[float]:
    """The compile, and the steps of the first output and of a second, in microseconds."""
    tokens = tokenizer.encode(grammar.with_suffix(".txt").read_text())
    mask = np.zeros((len(tokenizer.tokens) + 31) // 32, dtype=np.int32)
    start = perf_counter_ns()
    compiled = engine.compile_grammar(grammar.read_text())
    compile_time = perf_counter_ns() - start
    first, second = array("q"), array("q")
    for steps in (first, second):
        if not replay(engine.start(compiled, mask), tokens, mask, steps):
            raise ValueError(
                f"{type(engine).__name__} refuses token {len(steps)} under {grammar.name}"
            )
    return [time / 1e3 for time in (compile_time, np.mean(first), np.max(first), np.mean(second))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "grammars",
        nargs="*",
        type=Path,
        default=sorted(GRAMMARS.glob("*.lark")),
        help="each has a valid text beside it, in a file that ends in .txt",
    )
    arguments = parser.parse_args()
    os.environ["RAYON_NUM_THREADS"] = "1"
    tokenizer = load_tokenizer(None)
    ours, theirs = Ferrule(tokenizer, Settings()), Llguidance(tokenizer, Settings())

    print("| µs | Compile | First output: mean step | Slowest step | Second output: mean step |")
    print("|---|---|---|---|---|")
    for grammar in arguments.grammars:
        own, peer = measure(ours, grammar, tokenizer), measure(theirs, grammar, tokenizer)
        for name, figures in (("Ferrule", own), ("llguidance", peer)):
            print(
                f"| {grammar.name}, {name} |", " | ".join(f"{each:,.1f}" for each in figures), "|"
            )
        print("| Ratio |", " | ".join(f"{a / b:.3f}" for a, b in zip(own, peer, strict=True)), "|")


if __name__ == "__main__":
    main()
