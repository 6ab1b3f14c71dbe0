"""Converts safetensors with llama.cpp's converter, once for each state of a folder."""

import contextlib
import fcntl
import importlib
import logging
import os
import runpy
import sys
from collections.abc import Iterator, Sequence
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

from ferrule._child import RefusalError, is_installed
from ferrule._models import cache
from ferrule._native import cache_folder

WEIGHT_TYPE = "q8_0"

_LLAMA = Path(__file__).parent.parent / "llama.cpp"


def require_converter() -> None:
    if not is_installed("torch", "transformers"):
        raise RefusalError(
            "its safetensors need converting, once, with torch and transformers. "
            "Run pip install 'ferrule[train]', or give a GGUF model"
        )


def converted(folder: Path, files: Sequence[str], name: str) -> Path:
    """The GGUF file for these files of `folder`, from the cache if they have not changed."""
    home = cache_folder() / "models" / f"{name}-{cache.digest(os.fsencode(folder.resolve()))}"
    target = home / f"{_fingerprint(folder, files)}.{WEIGHT_TYPE}.gguf"
    if target.exists():
        return target
    require_converter()
    home.mkdir(parents=True, exist_ok=True)
    with (home / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not target.exists():
            print(f"Converting {name} to GGUF; this happens once", file=sys.stderr)
            _replace_conversion(folder, name, target)
    return target


def convert_adapter(adapter: Path, base: Path, output: Path) -> None:
    options = [f"--outfile={output}", "--outtype=f32", f"--base={base.resolve()}"]
    sys.path.insert(0, str(_LLAMA))
    package: Any = importlib.import_module("conversion")
    class_for = package.get_model_class

    def configured_as_the_base(architecture: str) -> type:
        """The LoRA script gives a class transformers' reading of the configuration, where the
        base's script lets it read its own. If they differ, so do the layouts of the tensors."""
        usual: Any = class_for(architecture)

        def start(self: Any, *arguments: Any, hparams: Any, **keywords: Any) -> None:
            usual.__init__(self, *arguments, **keywords)

        return type(usual.__name__, (usual,), {"model_arch": usual.model_arch, "__init__": start})

    package.get_model_class = configured_as_the_base
    try:
        _run_converter("convert_lora_to_gguf.py", adapter, options)
    finally:
        package.get_model_class = class_for


def _fingerprint(folder: Path, files: Sequence[str]) -> str:
    # Hashing the weights would take seconds at every start.
    stats = [(file, (folder / file).stat()) for file in files]
    state = [(file, stat.st_size, stat.st_mtime_ns) for file, stat in stats]
    return cache.digest(repr(state).encode() + (_LLAMA / "conversion" / "base.py").read_bytes())


def _replace_conversion(folder: Path, name: str, target: Path) -> None:
    # One name under the lock, so that killed runs do not pile up.
    partial = target.with_name("partial")
    try:
        # llama.cpp recognises some tokenizers by the model's name.
        options = [f"--outfile={partial}", f"--outtype={WEIGHT_TYPE}", f"--model-name={name}"]
        _run_converter("convert_hf_to_gguf.py", folder, options)
        with partial.open("rb") as written:
            os.fsync(written.fileno())
        for outdated in target.parent.glob("*.gguf"):
            outdated.unlink()
        partial.rename(target)
    finally:
        partial.unlink(missing_ok=True)


def _run_converter(script: str, folder: Path, options: Sequence[str]) -> None:
    """Runs it in this process, so that it dies with the runtime too."""
    # With a handler in place, the converter does not set up its own verbose log.
    errors = BufferingHandler(capacity=1000)
    logging.basicConfig(level=logging.ERROR, handlers=[errors], force=True)
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    sys.path.insert(0, str(_LLAMA))
    sys.argv = [str(_LLAMA / script), str(folder.resolve()), *options]
    try:
        with contextlib.nullcontext() if sys.stderr.isatty() else _bars_for_a_log():
            runpy.run_path(sys.argv[0], run_name="__main__")
    except (Exception, SystemExit) as error:
        logged = isinstance(error, SystemExit) and errors.buffer
        reason = errors.buffer[-1].getMessage() if logged else f"{type(error).__name__}: {error}"
        raise RefusalError(f"llama.cpp's converter failed: {reason.splitlines()[0]}") from error


@contextlib.contextmanager
def _bars_for_a_log() -> Iterator[None]:
    # Only a conversion should pay for these imports.
    from unittest import mock

    from ferrule._models.progress import logged_bars

    with logged_bars() as bar, mock.patch("tqdm.tqdm", bar):
        yield
