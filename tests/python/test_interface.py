import ast
import inspect
import re
import subprocess
import sys
from pathlib import Path

from ferrule import _native


def test_importing_loads_no_large_library():
    program = """
import sys
from ferrule import *
Constraint.json_schema({}, Vocabulary([b"1", b""], [1]))
print(*{"numpy", "pydantic", "torch", "transformers"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == []


def parameters(function):
    """Their names, kinds and which have defaults. Those that take no keyword have no set name."""
    given = function.args
    named = [argument.arg for argument in given.args if argument.arg != "self"]
    keywords = [argument.arg for argument in given.kwonlyargs]
    return named, len(given.defaults), keywords, [value is None for value in given.kw_defaults]


def definition_of(function):
    if hasattr(function, "__nb_signature__"):
        # Placeholders for defaults, and array types, are not Python.
        text = re.sub(r"\\=?\d+|ndarray\[.*?\]", "...", function.__nb_signature__[0][0]) + ": ..."
    else:
        text = inspect.getsource(function)
    return ast.parse(text).body[0]


def assert_declared(body, owner):
    declared = {node.name: node for node in body if hasattr(node, "name")}
    public = {name for name in vars(owner) if not name.startswith("_")}
    assert public == {name for name in declared if not name.startswith("_")}
    for name, node in declared.items():
        member = getattr(owner, name)
        if isinstance(node, ast.ClassDef):
            assert_declared(node.body, member)
        elif isinstance(member, property):
            assert [decorator.id for decorator in node.decorator_list] == ["property"], name
        else:
            assert parameters(node) == parameters(definition_of(member)), name


def test_the_installed_stubs_match_the_extension():
    # mypy's stubtest cannot read the signature of a nanobind function.
    package = Path(_native.__file__).parent
    assert (package / "py.typed").exists()
    assert_declared(ast.parse((package / "_native.pyi").read_text()).body, _native)
