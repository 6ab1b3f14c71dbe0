"""Python types as schemas, by way of Pydantic, which is imported only when one is given."""

import dataclasses
import sys
import threading
import types
import typing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ferrule._errors import SchemaError

_HOOK = "__get_pydantic_core_schema__"
_hook_lock = threading.RLock()


def is_type(schema: object) -> bool:
    return (
        isinstance(schema, type)
        or typing.get_origin(schema) is not None
        or type(schema).__name__ in ("NewType", "TypeAliasType", "TypeAdapter")
        or hasattr(schema, "model_json_schema")
    )


def style_for(schema: object) -> typing.Literal["declared", "specification"]:
    """A class has no place for keys that it does not declare."""
    return "declared" if is_type(schema) else "specification"


def read_type(annotation: Any) -> tuple[dict[str, Any], Callable[[str], Any]]:
    """A type's JSON Schema, and what makes a value of that type from JSON text."""
    import pydantic

    from ferrule._type_schemas import FullSchema

    try:
        # A model may override its own methods, which an adapter would pass by.
        if describe := getattr(annotation, "model_json_schema", None):
            is_pydantics = describe.__module__ == pydantic.BaseModel.__module__
            described = describe(schema_generator=FullSchema) if is_pydantics else describe()
            return described, annotation.model_validate_json
        adapter = annotation
        if not isinstance(adapter, pydantic.TypeAdapter):
            with _standard_typed_dicts_allowed(annotation):
                adapter = pydantic.TypeAdapter(annotation)
        return adapter.json_schema(schema_generator=FullSchema), adapter.validate_json
    except (pydantic.PydanticUserError, NameError) as error:
        raise SchemaError(f"{annotation!r} has no JSON Schema: {error}") from error


@contextmanager
def _standard_typed_dicts_allowed(annotation: Any) -> Iterator[None]:
    """Before Python 3.12, Pydantic refuses `typing.TypedDict` unless the class has a hook."""
    with _hook_lock:
        reached = _classes_in(annotation, set()) if sys.version_info < (3, 12) else ()
        refused = [cls for cls in reached if typing.is_typeddict(cls) and not hasattr(cls, _HOOK)]
        hooks = {cls: _hook_for(cls) for cls in refused}
        for cls, hook in hooks.items():
            setattr(cls, _HOOK, staticmethod(hook))
        try:
            yield
        finally:
            for cls in hooks:
                delattr(cls, _HOOK)


def _hints(cls: type) -> dict[str, Any]:
    return typing.get_type_hints(cls, localns={cls.__name__: cls}, include_extras=True)


def _classes_in(annotation: Any, found: set[type]) -> set[type]:
    inner = list(typing.get_args(annotation))
    cls = typing.get_origin(annotation) or annotation
    if isinstance(cls, type) and cls not in found:
        found.add(cls)
        if dataclasses.is_dataclass(cls) or issubclass(cls, dict | tuple):
            inner += _hints(cls).values()
    for part in inner:
        _classes_in(part, found)
    return found


def _hook_for(cls: Any) -> Callable[[Any, Any], Any]:
    """It answers with the schema of the same class, as typing_extensions would declare it."""
    import typing_extensions

    fields = _hints(cls)
    not_required: Any = typing.NotRequired
    for key in cls.__optional_keys__:
        if typing.get_origin(fields[key]) not in (typing.Required, typing.NotRequired):
            fields[key] = not_required[fields[key]]
    body = {"__annotations__": fields, "__doc__": cls.__doc__, "__module__": cls.__module__}
    if hasattr(cls, "__pydantic_config__"):
        body["__pydantic_config__"] = cls.__pydantic_config__
    generic: Any = typing.Generic
    bases: list[Any] = [typing_extensions.TypedDict]
    if parameters := getattr(cls, "__parameters__", ()):
        bases.append(generic[parameters])
    twin: Any = types.new_class(cls.__name__, tuple(bases), exec_body=lambda ns: ns.update(body))

    def hook(source: Any, handler: Any) -> Any:
        arguments = typing.get_args(source)
        return handler.generate_schema(twin[arguments] if arguments else twin)

    return hook
