"""Runs the real package's Python part on Ferrule's build of the llama.cpp that it pins."""

import os
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import ferrule
from ferrule._native import cache_folder

PIN = (Path(__file__).parents[3] / "cmake/llama_source.cmake").read_text()
VERSION, SHA256 = (re.search(rf"set\({name} ([\w.]+)\)", PIN)[1] for name in ("version", "sha256"))


def unpacked_package():
    """Installing it would build llama.cpp again, which takes minutes."""
    cache = cache_folder()
    folder = cache / f"llama-cpp-python-{VERSION}"
    if folder.exists():
        return folder
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        Path(scratch, "pin.txt").write_text(f"llama-cpp-python=={VERSION} --hash=sha256:{SHA256}")
        download = "-m pip download -q --no-deps --no-binary llama-cpp-python -r pin.txt"
        subprocess.run([sys.executable, *download.split()], cwd=scratch, check=True)
        top = f"llama_cpp_python-{VERSION}"
        with tarfile.open(Path(scratch, f"{top}.tar.gz")) as archive:
            for member in archive:
                if member.name.startswith(f"{top}/llama_cpp/"):
                    archive.extract(member, scratch)
        Path(scratch, top).rename(folder)
    return folder


def test_the_processor_in_llama_cpp_python(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(unpacked_package()), prepend=os.pathsep)
    monkeypatch.setenv("LLAMA_CPP_LIB_PATH", str(Path(ferrule.__file__).with_name("lib")))
    # In a child, because the package takes over llama.cpp's log, where Ferrule reads errors.
    cases = Path(__file__).with_name("llama_cpp_python_cases.py")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    subprocess.run([sys.executable, "-m", "pytest", "-q", cases], check=True)
