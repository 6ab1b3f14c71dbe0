import os
import shutil
import sys
from pathlib import Path

import pytest

from ferrule import _native

# The tests write GGUF files with llama.cpp's own package.
sys.path.append(str(Path(os.environ["FERRULE_LLAMA_SOURCE"]) / "gguf-py"))


@pytest.fixture(scope="session")
def model_file():
    return _native.resolve_model("HuggingFaceTB/SmolLM2-135M-Instruct")


@pytest.fixture(scope="session")
def model_folder(model_file):
    from huggingface_hub import hf_hub_download

    config = hf_hub_download(
        "HuggingFaceTB/SmolLM2-135M-Instruct", "config.json", local_files_only=True
    )
    return Path(config).parent


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is open, its event loop stops asyncio.run."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    assert chromium, "These tests need Chromium. On Debian: apt-get install chromium"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture
def own_caches(tmp_path, monkeypatch):
    monkeypatch.setenv("FERRULE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
    for name in ("HF_HUB_CACHE", "HF_HUB_OFFLINE", "HF_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def hide_torch(tmp_path, monkeypatch):
    """Call it to make torch missing in the Python processes that start afterwards."""

    def hide():
        (tmp_path / "site").mkdir()
        (tmp_path / "site/sitecustomize.py").write_text("import sys; sys.modules['torch'] = None")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)

    return hide
