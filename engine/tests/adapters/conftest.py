import os
import sys
from pathlib import Path

import pytest

from ferrule import _native

# These need SGLang and vLLM, which `scripts/test engines` installs.
collect_ignore = ["serving"]

# The tests read GGUF files with llama.cpp's own package.
sys.path.append(str(Path(os.environ["FERRULE_LLAMA_SOURCE"]) / "gguf-py"))


@pytest.fixture(scope="session")
def model_file():
    return _native.resolve_model("HuggingFaceTB/SmolLM2-135M-Instruct")
