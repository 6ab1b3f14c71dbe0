"""Times `ferrule train` beside a plain padded PEFT loop, on the same tokens."""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer

IGNORED = -100


def run_ferrule(model: str, records: list[dict[str, Any]]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        file, adapter = Path(folder, "records.jsonl"), Path(folder, "adapter")
        file.write_text("".join(json.dumps(record) + "\n" for record in records))
        command = ["ferrule", "train", "-m", model, str(file), "-o", str(adapter)]
        subprocess.run([*command, "--epochs=1", "--batch-size=8"], check=True)
        log: dict[str, Any] = json.loads((adapter / "training.json").read_text())
    return log


def encode(tokenizer: Any, record: dict[str, Any]) -> tuple[list[int], list[int]]:
    """Ferrule's template prompt, for a record whose fields are all strings, and the answer."""
    empty = json.dumps(dict.fromkeys(record["data"], ""), ensure_ascii=False)
    instruction = f"Extract facts from the text below, as JSON in this form.\n{empty}"
    messages = [{"role": "user", "content": f"{instruction}\n\nText:\n{record['text']}"}]
    prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
    answer = json.dumps(record["data"], ensure_ascii=False) + tokenizer.eos_token
    return prompt, tokenizer.encode(answer, add_special_tokens=False)


def run_plain_loop(
    name: str, records: list[dict[str, Any]], log: dict[str, Any]
) -> tuple[float, int]:
    """The seconds that its steps take, and the tokens in them without padding."""
    settings, device = log["settings"], log["hardware"]["device"]
    dtype = torch.bfloat16 if log["hardware"]["precision"] == "bf16" else torch.float32
    tokenizer = AutoTokenizer.from_pretrained(name)
    examples = [encode(tokenizer, record) for record in records]
    config = LoraConfig(task_type="CAUSAL_LM", r=settings["rank"], target_modules="all-linear")
    model = get_peft_model(AutoModelForCausalLM.from_pretrained(name, dtype=dtype), config)
    model.to(device).train()
    optimizer = torch.optim.AdamW(model.parameters(), settings["learning_rate"])

    def padded(rows: list[list[int]], filler: int) -> torch.Tensor:
        width = max(map(len, rows))
        return torch.tensor([row + [filler] * (width - len(row)) for row in rows], device=device)

    start = time.perf_counter()
    for first in range(0, len(examples), settings["batch_size"]):
        batch = examples[first : first + settings["batch_size"]]
        loss = model(
            input_ids=padded([prompt + answer for prompt, answer in batch], 0),
            attention_mask=padded([[1] * len(prompt + answer) for prompt, answer in batch], 0),
            labels=padded([[IGNORED] * len(prompt) + answer for prompt, answer in batch], IGNORED),
        ).loss
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        loss.item()
    return time.perf_counter() - start, sum(len(prompt + answer) for prompt, answer in examples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path, help="train.jsonl from ferrule dataset webnlg")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--limit", type=int, default=96)
    arguments = parser.parse_args()
    lines = arguments.records.read_bytes().splitlines()[: arguments.limit]
    records = [json.loads(line) for line in lines]

    log = run_ferrule(arguments.model, records)
    seconds, tokens = run_plain_loop(arguments.model, records, log)
    if tokens != log["tokens"]:
        raise SystemExit(f"The loops saw different prompts: {log['tokens']} and {tokens} tokens")
    print(f"{len(records)} records, {tokens:,} tokens, {log['hardware']}")
    print(f"Tokens a second: Ferrule {tokens / log['seconds']:.0f}, plain {tokens / seconds:.0f}")
    print(f"Ferrule is {seconds / log['seconds']:.2f} times as fast.")


if __name__ == "__main__":
    main()
