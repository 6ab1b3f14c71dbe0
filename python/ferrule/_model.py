"""The commands' jobs, as methods of a loaded model."""

import json
import os
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypedDict, TypeVar, Unpack, overload

from ferrule import _native
from ferrule._errors import IncompleteError
from ferrule._json import json_text
from ferrule._rows import Row, read_row
from ferrule._types import is_type, read_type

T = TypeVar("T")

StrPath: TypeAlias = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """As the commands' options of the same names."""

    instructions: str
    examples: Iterable[tuple[str, Any]]
    max_tokens: int
    temperature: float
    top_p: float
    seed: int
    decoder: Literal["mask", "key_by_key"]
    key_order: Literal["schema", "any"]
    dialect: Literal["2020-12", "2019-09", "7", "6", "4", "openapi-3.0"]


class ExtractOptions(Options, total=False):
    prompt_style: Literal["schema", "template", "fields", "none"]
    chunk_tokens: int
    text_column: str
    id_column: str


def _is_pydantic(value: object) -> bool:
    return hasattr(value, "model_json_schema")


def _plain(value: object) -> Any:
    from pydantic_core import to_jsonable_python

    return to_jsonable_python(value, by_alias=True, fallback=str)


def _json_of(value: Any) -> str:
    if _is_pydantic(value):
        return str(value.model_dump_json(by_alias=True))
    return json.dumps(value, default=_plain)


def _text_of(value: Any) -> str:
    if not isinstance(value, str) and not _is_pydantic(value):
        raise TypeError(f"a text is a str or a Pydantic model, not {type(value).__name__}")
    return value if isinstance(value, str) else _json_of(value)


def _read_schema(schema: Any) -> tuple[str | None, Callable[[str], Any]]:
    """What `--schema` would be, and what makes a value of an answer."""
    if is_type(schema):
        described, parse = read_type(schema)
        return json_text(described).decode(), parse
    if isinstance(schema, os.PathLike):
        return str(Path(schema).resolve(strict=True)), json.loads
    return None if schema is None else json_text(schema).decode(), json.loads


def _with_json_examples(options: Mapping[str, Any]) -> dict[str, Any]:
    examples = [(_text_of(text), _json_of(data)) for text, data in options.get("examples") or ()]
    return {**options, "examples": examples}


def _warn_if_path(text: object, remedy: str, stacklevel: int) -> bool:
    # Unlike Path's, this test is false for a text that no path could be.
    is_path = isinstance(text, str) and os.path.exists(text)  # noqa: PTH110
    if is_path:
        message = f"{text!r} names a file or folder, but a string is read as text; {remedy}"
        warnings.warn(message, stacklevel=stacklevel + 1)
    return is_path


def _read_documents(
    documents: Iterable[Any], text_column: str, id_column: str | None
) -> Iterator[tuple[_native.Document, dict[str, Any]]]:
    """Each with the keys of its row that need not be JSON, and so stay in Python."""
    number, has_warned = 1, False
    for given in documents:
        if isinstance(given, os.PathLike):
            inputs = _native.Inputs(given, text_column, id_column, number)
            while read := inputs.next():
                yield read, {}
                number += 1
            continue
        has_warned = has_warned or _warn_if_path(given, "give a pathlib.Path", stacklevel=3)
        columns = dict(given) if isinstance(given, Mapping) else {text_column: given}
        text, error = columns.pop(text_column, None), ""
        if not isinstance(text, str) and not _is_pydantic(text):
            text, error = "", f"{text_column!r} is {type(text).__name__}, and not a string"
        if id_column and id_column not in columns:
            error = f"there is no key {id_column!r}"
        document = _native.Document(_text_of(text).encode(errors="surrogatepass"), error)
        yield document, {"id": columns.pop(id_column or "id", number), "input": columns}
        number += 1


def _run(
    extraction: _native.Extraction,
    documents: Iterator[tuple[_native.Document, dict[str, Any]]],
    parse: Callable[[str], Any],
) -> Iterator[Row[Any]]:
    kept: deque[dict[str, Any]] = deque()
    process, failure = os.getpid(), None
    while True:
        try:
            while failure is None and extraction.wants_more and (document := next(documents, None)):
                extraction.add(document[0])
                kept.append(document[1])
        except Exception as error:
            failure = error
        if extraction.is_idle:
            break
        for line, data in extraction.step():
            row = read_row(json.loads(line) | kept.popleft())
            try:
                row = row if row.status == "error" else replace(row, data=parse(data))
            except ValueError as error:
                # A Pydantic validator may ask for more than its JSON Schema can say.
                row = replace(row, status="error", data=None, fields={}, error=str(error))
            yield row
            # Two processes share their place in an open file, so each would skip documents.
            if os.getpid() != process:
                raise RuntimeError("these rows were begun before a fork; call extract in the child")
    if failure is not None:
        raise failure


class Model:
    """A GGUF file, a model folder or a Hugging Face id, loaded once. Threads may share it."""

    def __init__(self, model: StrPath, *, adapter: StrPath | None = None, threads: int = 0) -> None:
        file = str(_native.resolve_model(model))
        adapter = None if adapter is None else os.fspath(adapter)
        self._loaded = _native.LoadedModel(file, adapter, threads)

    @overload
    def generate(self, schema: type[T], prompt: Any = "", **options: Unpack[Options]) -> T: ...
    @overload
    def generate(self, schema: object, prompt: Any = "", **options: Unpack[Options]) -> Any: ...
    def generate(self, schema: Any, prompt: Any = "", **options: Unpack[Options]) -> Any:
        """One value that fits `schema`. Raises IncompleteError if a field was cut short."""
        source, parse = _read_schema(schema)
        _warn_if_path(prompt, "give the file's content", stacklevel=2)
        data, cut = self._loaded.generate(source, _text_of(prompt), _with_json_examples(options))
        if causes := json.loads(cut):
            raise IncompleteError(f"the value was cut short: {cut}", parse(data), causes)
        return parse(data)

    @overload
    def extract(
        self, schema: type[T], documents: Any, **options: Unpack[ExtractOptions]
    ) -> Iterator[Row[T]]: ...
    @overload
    def extract(
        self, schema: object, documents: Any, **options: Unpack[ExtractOptions]
    ) -> Iterator[Row[Any]]: ...
    def extract(
        self, schema: Any, documents: Any, **options: Unpack[ExtractOptions]
    ) -> Iterator[Row[Any]]:
        """A row for each document, in order: a text, a mapping with one, or those at a Path."""
        source, parse = _read_schema(schema)
        if isinstance(documents, str | os.PathLike | Mapping) or _is_pydantic(documents):
            documents = [documents]
        if hasattr(documents, "columns"):
            raise TypeError("give a data frame's rows or one column, such as to_dict('records')")
        settings = _with_json_examples(options)
        columns = settings.pop("text_column", "text"), settings.pop("id_column", None)
        extraction = self._loaded.start_extraction(source, settings)
        return _run(extraction, _read_documents(documents, *columns), parse)
