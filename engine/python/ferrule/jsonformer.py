"""The interface of the jsonformer package, over Ferrule's masks."""

import json
import sys
import warnings
from typing import Any

from ferrule._errors import UnsatisfiableError
from ferrule._json import json_text
from ferrule._native import Constraint, Vocabulary
from ferrule._value_limits import ValueLimits

__all__ = ["Jsonformer", "highlight_values"]

# A string with a pattern may outrun its own limit, and a long context would let it go on for hours.
_MOST_TOKENS = 8192


class Jsonformer:
    """Call it for a dict with every property of `json_schema`, from a transformers model."""

    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        json_schema: Any,
        prompt: str,
        *,
        debug: bool = False,
        max_array_length: int = 10,
        max_number_tokens: int = 6,
        temperature: float = 1.0,
        max_string_token_length: int = 10,
    ) -> None:
        self.model = model
        self.tokenizer = tokenizer
        self.json_schema = json_schema
        self.prompt = prompt
        self.debug_on = debug
        self.max_array_length = max_array_length
        self.max_number_tokens = max_number_tokens
        self.temperature = temperature
        self.max_string_token_length = max_string_token_length
        self.value: dict[str, Any] = {}

    def __call__(self) -> dict[str, Any]:
        schema = json.loads(json_text(self.json_schema))
        request = f"Answer in JSON that follows this schema:\n{json.dumps(schema)}"
        prompt = f"{self.prompt}\n{request}\nAnswer:"
        text = self._complete(prompt, {"type": "object"} | schema)
        if self.debug_on:
            print(prompt + text)
        value: dict[str, Any] = _with_floats(json.loads(text), schema)
        if _has_full_array(value, self.max_array_length):
            warnings.warn("an array may have been cut short by max_array_length", stacklevel=2)
        self.value = value
        return value

    def _complete(self, prompt: str, schema: dict[str, Any]) -> str:
        from ferrule.transformers import LogitsProcessor, vocabulary_of

        vocab = vocabulary_of(self.tokenizer, self.model)
        ids = self.tokenizer.encode(prompt, return_tensors="pt").to(self.model.device)
        config = self.model.config.get_text_config(decoder=True)
        context = getattr(config, "max_position_embeddings", None) or sys.maxsize
        budget = min(max(context - ids.shape[1], 0), _MOST_TOKENS)
        processor = LogitsProcessor(self._compile(schema, vocab), max_new_tokens=budget)
        limits = ValueLimits(
            vocab, string_tokens=self.max_string_token_length, number_tokens=self.max_number_tokens
        )
        # As in jsonformer, the model's generation config decides whether to sample at all.
        sampling: dict[str, Any] = {"do_sample": False}
        if self.model.generation_config.do_sample and self.temperature > 0:
            sampling = {"temperature": float(self.temperature)}
        output = self.model.generate(
            input_ids=ids,
            attention_mask=ids.new_ones(ids.shape),
            logits_processor=[processor, limits],
            max_new_tokens=budget,
            num_beams=1,
            num_return_sequences=1,
            eos_token_id=vocab.stop_ids,
            pad_token_id=vocab.stop_ids[0],
            return_dict_in_generate=False,
            **sampling,
        )
        tokens = output[0, ids.shape[1] :].tolist()
        if processor.was_cut_short(tokens):
            warnings.warn(f"the value was cut short to fit {budget} tokens", stacklevel=3)
        for option in sorted(limits.reached):
            warnings.warn(f"a value was cut short by {option}", stacklevel=3)
        return b"".join(vocab[token] for token in tokens).decode()

    def _compile(self, schema: dict[str, Any], vocab: Vocabulary) -> Constraint:
        """The schema outranks jsonformer's conventions where no value meets both."""
        try:
            tightened = _tightened(schema, self.max_array_length)
            return Constraint.json_schema(tightened, vocab, style="declared")
        except UnsatisfiableError:
            return Constraint.json_schema(schema, vocab, style="declared")


def _tightened(schema: Any, most_items: int) -> Any:
    """Every property is required, and an array has from one to `most_items` items."""
    if not isinstance(schema, dict):
        return schema
    schema = dict(schema)
    for keyword in ("properties", "$defs", "definitions"):
        if isinstance(parts := schema.get(keyword), dict):
            schema[keyword] = {name: _tightened(part, most_items) for name, part in parts.items()}
    if isinstance(arms := schema.get("anyOf"), list):
        schema["anyOf"] = [_tightened(arm, most_items) for arm in arms]
    if isinstance(properties := schema.get("properties"), dict):
        required = schema.get("required")
        required = required if isinstance(required, list) else []
        writable = (name for name, part in properties.items() if part is not False)
        schema["required"] = list(dict.fromkeys([*writable, *required]))
        if not schema["required"]:
            schema.setdefault("additionalProperties", False)
    if isinstance(items := schema.get("items"), dict):
        schema["items"] = _tightened(items, most_items)
        most = min(schema.get("maxItems", most_items), most_items)
        # An array of references may be what ends a recursion.
        schema.setdefault("minItems", min(most, int("type" in items)))
        schema["maxItems"] = min(schema.get("maxItems", sys.maxsize), max(most, schema["minItems"]))
    return schema


def _has_full_array(value: Any, most_items: int) -> bool:
    if isinstance(value, dict):
        return any(_has_full_array(part, most_items) for part in value.values())
    return isinstance(value, list) and (
        len(value) == most_items or any(_has_full_array(item, most_items) for item in value)
    )


def _with_floats(value: Any, schema: Any) -> Any:
    """jsonformer returns each `number` as a float, even a whole one."""
    if not isinstance(schema, dict):
        return value
    if isinstance(value, dict):
        properties = schema.get("properties", {})
        return {name: _with_floats(part, properties.get(name)) for name, part in value.items()}
    if isinstance(value, list):
        return [_with_floats(item, schema.get("items")) for item in value]
    return float(value) if schema.get("type") == "number" and value is not None else value


def highlight_values(value: Any) -> None:
    """Prints a result, with its values in green on a terminal."""
    print(_laid_out(value, "", "\x1b[32m{}\x1b[0m" if sys.stdout.isatty() else "{}"))


def _laid_out(value: Any, margin: str, style: str) -> str:
    inner = margin + "  "
    if isinstance(value, dict):
        ends, parts = "{}", [f"{k}: {_laid_out(v, inner, style)}" for k, v in value.items()]
    elif isinstance(value, list):
        ends, parts = "[]", [_laid_out(item, inner, style) for item in value]
    else:
        return style.format(f'"{value}"' if isinstance(value, str) else value)
    return ends[0] + ",".join(f"\n{inner}{part}" for part in parts) + f"\n{margin}{ends[1]}"
