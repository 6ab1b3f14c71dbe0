"""Result rows, written by hand."""

import json

LISTING = {
    "type": "object",
    "properties": {
        "item": {"type": "string"},
        "price": {"type": ["number", "null"], "minimum": 0},
    },
    "required": ["item", "price"],
}


def leaves(value, pointer=""):
    if not (isinstance(value, dict | list) and value):
        yield pointer, value
        return
    for step, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield from leaves(child, f"{pointer}/{str(step).replace('~', '~0').replace('/', '~1')}")


def row(name, text, data, doubts=None, **more):
    """`doubts` gives some pointers a confidence, or any other evidence."""
    fields = {}
    for pointer, value in leaves(data):
        start = text.find(str(value))
        doubt = (doubts or {}).get(pointer, 0.99)
        fields[pointer] = {
            "pressure": 0,
            "span": None if start < 0 else [start, start + len(str(value))],
            **(doubt if isinstance(doubt, dict) else {"confidence": doubt}),
        }
    return {"id": name, "status": "ok", "data": data, "fields": fields, "text": text, **more}


def failed(name, error, **more):
    return {"id": name, "status": "error", "data": None, "error": error, **more}


def listings():
    return [
        row("kettle", "Kettle, 34", {"item": "Kettle", "price": 34}, {"/price": 0.6}),
        row("lamp", "Desk lamp, 12 or 15", {"item": "lamp", "price": 12}, {"/item": 0.2}),
        row("rug", "Rug, free", {"item": "Rug", "price": 5}, {"/price": 0.4}),
    ]


def write_rows(path, rows, schema=LISTING):
    """A row may be a line of JSON, whose numbers then stay as they are spelled."""
    lines = [each if isinstance(each, str) else json.dumps(each) for each in rows]
    if schema is not None:
        lines[0] = f'{lines[0][:-1]}, "schema": {json.dumps(schema)}}}'
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path
