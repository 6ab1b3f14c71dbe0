"""The five promises for patterns, choices and grammars, against `re` and the `lark` package."""

import itertools
import json
import os
import random
import re
from pathlib import Path

import jsonschema_rs
import lark
import pytest
from random_grammars import ALPHABET, random_gbnf, random_lark
from seeds import FIRST_SEED, SCALE
from test_oracle import check_walk
from vocabularies import REAL, STOP, awkward, byte_level, single_bytes

import ferrule
from bench import llama3
from bench.grammar_speed import GRAMMARS
from bench.walker import Walker

LLAMA_GRAMMARS = sorted((Path(os.environ["FERRULE_LLAMA_SOURCE"]) / "grammars").glob("*.gbnf"))
SHORT_TEXTS = [
    "".join(text) for size in range(5) for text in itertools.product(ALPHABET, repeat=size)
]


def seeds(count):
    return range(FIRST_SEED, FIRST_SEED + int(count * SCALE))


def accepts(constraint, text):
    return all(map(constraint.matcher().accept, [*text.encode(), STOP]))


def compiled(grammar, vocabulary=None):
    return ferrule.Constraint.grammar(grammar, vocabulary or single_bytes())


def parses(parser, text):
    try:
        parser.parse(text)
    except lark.UnexpectedInput:
        return False
    return True


def random_pairs(count):
    """Each grammar that Lark takes, and Lark's parser for it."""
    for seed in seeds(count):
        grammar, twin = (
            random_gbnf(random.Random(seed))
            if seed % 3 == 0
            else [random_lark(random.Random(seed))] * 2
        )
        try:
            yield seed, grammar, lark.Lark(twin, ambiguity="forest")
        except lark.GrammarError:
            continue


def test_random_grammars_take_just_the_texts_that_lark_takes():
    for seed, grammar, parser in random_pairs(150):
        expected = [text for text in SHORT_TEXTS if parses(parser, text)]
        try:
            constraint = compiled(grammar)
        except ferrule.UnsatisfiableError:
            assert not expected, (seed, grammar)
        else:
            assert [text for text in SHORT_TEXTS if accepts(constraint, text)] == expected, (
                seed,
                grammar,
            )


def test_random_grammars_have_exact_masks_no_dead_ends_and_keep_budgets():
    walker = Walker(awkward(), seed=0)
    for seed, grammar, parser in random_pairs(300):
        try:
            constraint = compiled(grammar, awkward())
        except ferrule.UnsatisfiableError:
            continue
        walker.random.seed(seed)
        budget = constraint.min_tokens() + seed % 7
        check_walk(walker, constraint.matcher(), 8, (seed, grammar))
        check_walk(walker, constraint.matcher(budget), budget, (seed, grammar))
        for text in (walker.within(constraint, budget), walker.freely(constraint, 5)):
            # Lark's own time is cubic.
            assert len(text) > 40 or parses(parser, text.decode()), (seed, grammar, text)


@pytest.mark.parametrize("name", ["sql", "c"])
def test_large_grammars_take_real_programs_and_write_what_lark_parses(name):
    grammar = (GRAMMARS / f"{name}.lark").read_text()
    constraint, parser = compiled(grammar, byte_level()), lark.Lark(grammar, ambiguity="forest")
    assert all(
        map(constraint.matcher().accept, llama3.encode((GRAMMARS / f"{name}.txt").read_text()))
    )
    walker = Walker(byte_level(), seed=FIRST_SEED)
    for spare in range(int(12 * SCALE)):
        parser.parse(walker.within(constraint, constraint.min_tokens() + 4 * (spare % 12)).decode())
    check_walk(walker, constraint.matcher(), 30, name, share=0.1)
    check_walk(walker, constraint.matcher(12), 12, name, share=0.2)


EXAMPLES = {
    "arithmetic": "x = (a+1)\ny*2 = z\n",
    "c": "int f(int x){if(x<1){return 2*x;}/* or */g (x, 1);}",
    "chess": "1. e4 e5\n2. Nf3 O-O-O+\n",
    "english": "Hello, world! [It's 5]",
    "japanese": "こんにちは 世界。",
    "json": '{"a": [1.5e3, "é\\n", null], "b": {}}',
    "json_arr": '[\n{"a": 1},\ntrue]',
    "list": "- one\n- two\n",
}


@pytest.mark.parametrize("file", LLAMA_GRAMMARS, ids=lambda file: file.stem)
@pytest.mark.parametrize("vocabulary", REAL)
def test_each_of_llama_cpps_grammars_works(file, vocabulary):
    grammar = file.read_text()
    assert accepts(compiled(grammar), EXAMPLES[file.stem])
    assert not accepts(compiled(grammar), EXAMPLES[file.stem] + "\x01")
    constraint, walker = compiled(grammar, vocabulary()), Walker(vocabulary(), seed=1)
    text = walker.within(constraint, 30).decode()
    if file.stem.startswith("json"):
        json.loads(text)
    check_walk(walker, constraint.matcher(), 12, file.stem, share=0.1)


PERSON = {
    "type": "object",
    "properties": {
        "a": {"type": "string"},
        "b": {"type": "array", "items": {"maximum": 9}, "uniqueItems": True},
    },
    "required": ["a"],
}
WITH_SCHEMAS = [
    f'start: /[ab ]*/ "," %json {json.dumps(PERSON)} "]"',
    'root ::= "[" item ("," item)* "]"\n'
    f'item ::= %json {json.dumps(PERSON)} | %json {{"type": "integer"}} | "11" | root',
    'start: (%json {"type": ["string", "number"]})+ ":"\n%ignore " "',
]


@pytest.mark.parametrize("grammar", WITH_SCHEMAS)
def test_masks_are_exact_into_and_out_of_a_schema(grammar):
    constraint, walker = compiled(grammar, awkward()), Walker(awkward(), seed=FIRST_SEED)
    for spare in range(int(25 * SCALE)):
        check_walk(walker, constraint.matcher(), 25, grammar)
        budget = constraint.min_tokens() + spare % 25
        check_walk(walker, constraint.matcher(budget), budget, (grammar, budget))


def test_a_schema_in_a_grammar_is_enforced_whole():
    constraint, walker = (
        compiled(WITH_SCHEMAS[0], byte_level()),
        Walker(byte_level(), seed=FIRST_SEED),
    )
    for budget in range(6, 40, 3):
        text = walker.within(constraint, budget).decode()
        assert jsonschema_rs.is_valid(PERSON, json.loads(text.partition(",")[2][:-1]))
    check_walk(walker, constraint.matcher(), 20, "schema", share=0.2)
    assert accepts(compiled(WITH_SCHEMAS[0]), 'a b,{"a": "", "b": [1, 2]}]')
    assert not accepts(compiled(WITH_SCHEMAS[0]), 'a b,{"a": "", "b": [1, 1.0]}]')


@pytest.mark.parametrize(
    "pattern",
    [
        r"\d{3}-[A-F]+",
        "(yes|no)?",
        r"(?i)é[^a-z]\w{2,4}",
        r"(?=.*1)(?!.*aa)[a1]{4,9}",
        r"^a|b$",
        "(?s:.){3}🙂",
    ],
)
def test_a_regex_must_match_the_whole_output(pattern):
    constraint, walker = (
        ferrule.Constraint.regex(pattern, awkward()),
        Walker(awkward(), seed=FIRST_SEED),
    )
    for spare in range(20):
        assert re.fullmatch(
            pattern, walker.within(constraint, constraint.min_tokens() + spare).decode()
        )
        check_walk(walker, constraint.matcher(), 10, pattern)
    by_bytes = ferrule.Constraint.regex(pattern, single_bytes())
    assert [text for text in SHORT_TEXTS if accepts(by_bytes, text)] == [
        text for text in SHORT_TEXTS if re.fullmatch(pattern, text)
    ]


def test_a_choice_is_one_of_its_texts_as_written():
    texts = ["", "a", "a.*", " b", "東京"]
    constraint = ferrule.Constraint.choice(texts, single_bytes())
    assert [text for text in [*texts, "ab", "b", "東"] if accepts(constraint, text)] == texts
    many = ferrule.Constraint.choice(
        [f"item {number}" for number in range(100_000)], single_bytes()
    )
    assert (accepts(many, "item 99999"), accepts(many, "item 100000")) == (True, False)
    with pytest.raises(ferrule.UnsatisfiableError):
        ferrule.Constraint.choice([], single_bytes())
    with pytest.raises(TypeError):
        ferrule.Constraint.choice("yes", single_bytes())


def test_the_reserve_counts_tokens_and_not_bytes():
    constraint = compiled(
        'start: "SELECT" NAME "FROM" NAME ";"\nNAME: /[a-z]+/\n%ignore " "', byte_level()
    )
    assert constraint.min_tokens() <= 6
    assert (
        ferrule.Constraint.choice(["international", "understanding"], byte_level()).min_tokens()
        == 2
    )


def test_rollback_forks_forced_text_and_reasoning_work_as_for_json():
    constraint = compiled('root ::= "hello " ("a" | "b" root)')
    assert constraint.matcher().forced_bytes() == b"hello "
    matcher = constraint.matcher(20, reasoning_end="!")
    assert all(map(matcher.accept, [*b"hm!hello a", STOP]))
    fork = matcher.fork()
    matcher.rollback(2)
    assert (fork.is_stopped, matcher.accept(ord("b")), matcher.pointer) == (True, True, "")
    assert all(map(matcher.accept, b"hello "))
    assert not matcher.accept(ord("b"))


@pytest.mark.parametrize(
    ("grammar", "text"),
    [
        ('root ::= "(" root ")" | "x"', "(" * 20_000 + "x" + ")" * 20_000),
        ('root ::= root "+" "x" | "x"', "x" + "+x" * 20_000),
        ('root ::= "x" root | ""', "x" * 40_000),
        ('root ::= root root | "x"', "x" * 150),
        ('root ::= [ab]* "a" [ab]{30} "."', "ab" * 40 + "a."),
        (
            'root ::= "(" %json {"type": "array"} root ")" | "(" %json {} root "]" | "."',
            "([]" * 60 + "." + ")]" * 30,
        ),
    ],
    ids=["deep", "left", "right", "ambiguous", "too large for an automaton", "two schemas"],
)
def test_long_outputs(grammar, text):
    assert accepts(compiled(grammar), text)


LARK_FEATURES = r"""
%import common.SIGNED_NUMBER -> N
%import common (ESCAPED_STRING, WS, C_COMMENT)
?start: pair{key, value}~1..2 -> pairs  // A template, a count and an alias.
      | "let"i WORD
!key.2: "a".."c" | ESCAPED_STRING
value: N
%extend value: ["\x41"] "\t\\"
pair{k, v}: k "=" v ";"
WORD: LETTER (LETTER | /\d/)*
LETTER: /[^\W\d]/
%ignore WS
%ignore C_COMMENT
"""


@pytest.mark.parametrize(
    "text",
    [
        "a=1;",
        ' "x\\"" = -1.5e3; /* * */ b=A\t\\;',
        "LeT é٣",
        "a=1;" * 3,
        "d=1;",
        "let 1",
        "a=1;/* */ */",
        '"\n"=1;',
        "a=1.;",
        "a=1e;",
    ],
)
def test_larks_notation_means_what_it_does_in_lark(text):
    assert accepts(compiled(LARK_FEATURES), text) == parses(lark.Lark(LARK_FEATURES), text)


def random_pattern(random, depth):
    if depth == 0:
        return random.choice(["a", "b", "[ab]", "1"])
    parts = [random_pattern(random, random.randrange(depth)) for _ in range(random.randint(1, 3))]
    repeat = random.choice(["", "", "?", "*", "+", "??", "*?", "+?", "{1,2}"])
    return f"({random.choice(['', '|']).join(parts)}){repeat}"


def test_a_terminal_takes_what_pythons_re_would_match():
    for seed in seeds(300):
        pattern = "a" + random_pattern(random.Random(seed), 2)
        constraint = compiled(f"start: /{pattern}/")
        expected = [
            text for text in SHORT_TEXTS if (match := re.match(pattern, text)) and match[0] == text
        ]
        assert [text for text in SHORT_TEXTS if accepts(constraint, text)] == expected, pattern


@pytest.mark.parametrize(
    ("grammar", "text"),
    [
        ("start: V\nV: /[0-9]+/ | /[0-9a-f]+/", "1f"),
        ('start: T\nT: /(ab)*c/~2 | ("ab" | /a.*?b/)', "abcc"),
        ('start: /.{1,500}/ "\\n" /[\\w ]{1,30}/ ":" /\\d{1,200}/', "é\nnaïve:42"),
        ('%import common.WS\n%import common.WS\nstart: f {"a"} WS\nf {x}: x x', "aa "),
    ],
)
def test_ordinary_lark_grammars(grammar, text):
    assert parses(lark.Lark(grammar), text)
    assert accepts(compiled(grammar), text)


def test_each_common_terminal_is_larks():
    names = re.findall(
        r"^([A-Z_]+) ?:",
        (Path(lark.__file__).parent / "grammars/common.lark").read_text(),
        re.MULTILINE,
    )
    walker = Walker(single_bytes(), seed=0)
    grammars = [f'start: {name} "e"?\n%import common.{name}' for name in names if name[0] != "_"]
    constraints = list(map(compiled, grammars))
    texts = [
        walker.within(constraint, 4 + size).decode()
        for constraint in constraints
        for size in range(1, 7)
    ]
    for grammar, constraint in zip(grammars, constraints, strict=True):
        parser = lark.Lark(grammar)
        assert [
            text for text in texts if accepts(constraint, text) != parses(parser, text)
        ] == [], grammar


def test_a_file_from_windows_reads_the_same():
    assert accepts(compiled('\ufeff# A list\r\nroot ::= "a"\r\n  | "b"\r\n'), "b")
    assert accepts(compiled('\ufeff// A list\r\nstart: "a"\r\n  | "b"\r\n'), "b")


@pytest.mark.parametrize(
    ("grammar", "words"),
    [
        (
            'root ::= "a"\n  | é',
            "line 2, column 5: expected a name, a string, a class or a group, but found 'é'",
        ),
        ('root ::= "é" item', "line 1, column 14: item is not defined"),
        ('item ::= "a"', "root is not defined"),
        ('root ::= "a', "line 1, column 10: the string has no closing quote"),
        ('root ::= ("a"', "expected ')', but found the end"),
        ('root ::= "a"{3,2}', "out of order"),
        ("root ::= <think>", "line 1, column 10: a rule cannot name tokens"),
        ('root ::= "a"\nroot ::= "b"', "line 2, column 1: root is defined twice"),
        ("root ::= " + "(" * 5000, "nested more than 200 deep"),
        ('root ::= ("a" root){99999999}', "too much work"),
        ('root ::= %json {"type": "strnig"}', 'line 1, column 16: "type" at #/type'),
        ('start: A\nA: "a" A', "line 2, column"),
        ("start: A\nA: start", "only strings, patterns and other terminals"),
        ("start: /(?<!a)b/", "line 1, column 8: the pattern has a lookbehind"),
        (r"start: /a\b/", "line 1, column 8: a terminal cannot have an anchor"),
        ("start[lazy]: /a/", "line 1, column 6: options in brackets"),
        ("%declare INDENT\nstart: INDENT", "line 1, column 1: %declare is not supported"),
        ("%import python.NAME", "only terminals from common"),
        ('start: f{"a"}\nf{x}: x | f{f{x}}', "too much work"),
        ("", "start is not defined"),
    ],
)
def test_a_mistake_is_named_with_its_place(grammar, words):
    with pytest.raises(ferrule.SchemaError, match=re.escape(words)):
        compiled(grammar)


@pytest.mark.parametrize("grammar", ['root ::= "a" root', 'start: /a+/ "a"', "root ::= []"])
def test_a_grammar_that_nothing_fits_is_refused(grammar):
    with pytest.raises(ferrule.UnsatisfiableError):
        compiled(grammar)
