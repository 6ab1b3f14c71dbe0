"""Small grammars over a few letters, with every kind of recursion and overlap, in both syntaxes."""

import json

ALPHABET = "ab1 "
# Each of these may, in Lark, swallow the start of what follows it.
PATTERNS = ["a+", "[ab]+", "1+(a1+)?", "a|ab", "ab|a", "a.*?b", "a.*b", "b{1,2}", "(ab)+", "[^a]"]
LITERALS = ["a", "b", "1", " ", "ab", "a1", "bb"]


def random_term(random, rules, depth, terminal, rule):
    kind = random.random()
    if depth == 0 or kind < 0.4:
        return terminal() if random.random() < 0.6 else rule(random.randrange(rules))
    parts = [
        random_term(random, rules, depth - 1, terminal, rule) for _ in range(random.randint(1, 3))
    ]
    if kind < 0.65:
        return f"({' '.join(parts)})"
    if kind < 0.8:
        return f"({' | '.join(parts)})"
    return f"({parts[0]}){random.choice('*+?')}"


def random_rules(random, terminal):
    count = random.randint(1, 4)

    def arm():
        length = random.choice([0, 1, 1, 2, 2, 3])
        return " ".join(
            random_term(random, count, 1, terminal, "r{}".format) for _ in range(length)
        )

    return [" | ".join(arm() for _ in range(random.randint(1, 3))) for _ in range(count)]


def as_lark(rules):
    return "start: r0\n" + "".join(f"r{index}: {rule}\n" for index, rule in enumerate(rules))


def random_lark(random):
    def terminal():
        return (
            f"/{random.choice(PATTERNS)}/"
            if random.random() < 0.5
            else json.dumps(random.choice(LITERALS))
        )

    return as_lark(random_rules(random, terminal)) + random.choice(
        ["", "", '%ignore " "\n', "%ignore / +/\n%ignore /1b*/\n"]
    )


def random_gbnf(random):
    """With the same grammar in Lark. It has only strings, so greed changes nothing."""
    rules = random_rules(random, lambda: json.dumps(random.choice(LITERALS)))
    return "root ::= r0\n" + "".join(
        f"r{index} ::= {rule}\n" for index, rule in enumerate(rules)
    ), as_lark(rules)
