"""Gets a model from the Hugging Face cache, and asks the hub only for what the cache lacks."""

import contextlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path

import huggingface_hub
from huggingface_hub import errors

from ferrule._child import RefusalError
from ferrule._models import conversion, listing
from ferrule._models.progress import logged_bars

_ANSWER_SECONDS = 60
# One of the three bars of a download.
_BYTES_ON_DISK = "huggingface_hub.snapshot_download"


def fetch(repo: str, quant: str) -> tuple[Path, list[str]]:
    """A snapshot folder, and the files in it that make the model."""
    try:
        return _from_cache(repo, quant) or _download(repo, quant)
    except RefusalError:
        raise
    except Exception as error:
        raise RefusalError(_explain(error)) from error


def _needed(files: Sequence[str], quant: str) -> list[str]:
    if quant == listing.SAFETENSORS:
        return listing.files_to_train(files)
    models = listing.gguf_models(files)
    if models or quant:
        return listing.choose_gguf(models, quant or None)
    return listing.files_to_convert(files)


def _from_cache(repo: str, quant: str) -> tuple[Path, list[str]] | None:
    with contextlib.suppress(errors.LocalEntryNotFoundError, RefusalError):
        snapshot = Path(
            huggingface_hub.snapshot_download(repo, allow_patterns=[], local_files_only=True)
        )
        files = _needed(_cached_listing(repo, snapshot), quant)
        if all((snapshot / file).exists() for file in files):
            return snapshot, files
    return None


def _cached_listing(repo: str, snapshot: Path) -> list[str]:
    with contextlib.suppress(errors.CachedRepoTreeNotFoundError):
        return [file.path for file in huggingface_hub.get_cached_repo_tree(repo)]
    # Tools that fetch file by file keep no listing, and may have fetched only part of a model.
    files = {str(path.relative_to(snapshot)) for path in snapshot.rglob("*")}
    files.add("tokenizer_config.json")
    if (index := snapshot / "model.safetensors.index.json").exists():
        files.update(json.loads(index.read_bytes())["weight_map"].values())
    return sorted(files)


def _download(repo: str, quant: str) -> tuple[Path, list[str]]:
    # Without a network this fails at once, where listing the files retries for half a minute.
    huggingface_hub.model_info(repo, timeout=_ANSWER_SECONDS)
    files = _needed(huggingface_hub.list_repo_files(repo), quant)
    if not listing.gguf_models(files):
        conversion.require_converter()
    print(f"Downloading {repo}", file=sys.stderr)
    with contextlib.nullcontext() if sys.stderr.isatty() else logged_bars(_BYTES_ON_DISK) as bar:
        snapshot = huggingface_hub.snapshot_download(repo, allow_patterns=files, tqdm_class=bar)
    return Path(snapshot), files


def _explain(error: Exception) -> str:
    """Each message allows that the name was meant as a path."""
    if isinstance(error, errors.GatedRepoError):
        return "it is gated: accept its terms on Hugging Face, and set HF_TOKEN"
    if isinstance(error, errors.HFValidationError):
        return "there is no such file or folder, and it is not a Hugging Face id"
    if isinstance(error, errors.HfHubHTTPError) and error.response.status_code in (401, 403, 404):
        return (
            "there is no such file or folder, and Hugging Face has no such model "
            "(a private one needs HF_TOKEN)"
        )
    reason = str(error).strip().partition("\n")[0] or type(error).__name__
    return f"it is not a file, a folder or a cached model, and the download failed: {reason}"
