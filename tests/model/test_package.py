import re
import subprocess
from importlib.metadata import files
from pathlib import Path

from generation import generate

from ferrule import _native

PACKAGE = Path(_native.__file__).parent
LIBRARIES = [PACKAGE.resolve() / "lib", PACKAGE.resolve().with_name("ferrule.libs")]
ON_EVERY_LINUX = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so")


def test_needs_no_library_from_outside_that_a_linux_may_lack():
    backend = next(PACKAGE.glob("lib/libggml-cpu*.so"))
    for binary in (PACKAGE / "bin/ferrule", _native.__file__, backend):
        report = subprocess.run(["ldd", binary], capture_output=True, text=True, check=True).stdout
        needed = dict(re.findall(r"(\S+) => (\S+)", report))
        assert "libggml-base.so" in needed
        for name, path in needed.items():
            assert ON_EVERY_LINUX.match(name) or Path(path).resolve().parent in LIBRARIES, name


def test_loads_no_back_end_and_imports_no_module_from_the_working_directory(
    model_file, tmp_path, monkeypatch
):
    (tmp_path / "model.gguf").symlink_to(model_file)
    (tmp_path / "libggml-cuda.so").touch()
    (tmp_path / "hashlib.py").write_text("raise SystemExit(9)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LD_DEBUG", "files")
    result = generate(".")
    assert result.stdout.startswith('"')
    assert "libggml-cpu" in result.stderr
    assert str(tmp_path / "libggml-cuda.so") not in result.stderr


def test_carries_each_licence_that_its_notice_names():
    carried = {file.name: file for file in files("ferrule")}
    named = set(re.findall(r"[\w.-]+\.txt", carried["NOTICE"].read_text()))
    assert "llama.cpp.txt" in named
    assert named <= carried.keys()


def test_its_notice_names_each_library_that_it_carries():
    notice = next(file for file in files("ferrule") if file.name == "NOTICE").read_text()
    libraries = {
        re.split(r"[-.]", file.name)[0] for folder in LIBRARIES for file in folder.iterdir()
    }
    titles = {
        "libexpat": "Expat",
        "libggml": "ggml",
        "libhwy": "Highway",
        "libllama": "llama.cpp",
        "libutf8proc": "utf8proc",
    }
    assert "libllama" in libraries
    assert [name for name in libraries if titles.get(name, name) not in notice] == []
