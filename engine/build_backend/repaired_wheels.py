"""The build back end of both distributions: scikit-build-core's, and then `auditwheel repair`.

So whatever pip builds on Linux is a manylinux wheel, which carries the libraries that it needs.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from scikit_build_core import build
from scikit_build_core.build import *  # noqa: F403  The other hooks.

# manylinux takes these for granted, but slim images lack them. Nor would the parts of GLib that
# auditwheel does copy work with another release of the rest.
_NOT_ON_EVERY_LINUX = re.compile(r"lib(atomic|expat|glib|gobject|gthread|z)\b")
_OTHER_BACK_END = re.compile(r"/libggml-(?!base|cpu)")


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    with tempfile.TemporaryDirectory() as work:
        wheel = Path(work, build.build_wheel(work, config_settings, metadata_directory))
        if sys.platform == "linux" and not _needs_a_toolkit(wheel):
            wheel = _repaired(wheel)
        shutil.move(wheel, Path(wheel_directory, wheel.name))
        return wheel.name


def _needs_a_toolkit(wheel: Path) -> bool:
    """A GPU's toolkit is large, must match the driver, and is not ours to hand on."""
    with zipfile.ZipFile(wheel) as archive:
        return any(map(_OTHER_BACK_END.search, archive.namelist()))


def _repaired(wheel: Path) -> Path:
    folder = wheel.with_name("repaired")
    command = [sys.executable, __file__, "repair", "--wheel-dir", str(folder), str(wheel)]
    if subprocess.run(command, check=False).returncode == 0:
        return next(folder.glob("*.whl"))
    # As on a Linux newer than auditwheel's policies. Its name does not then claim to be manylinux.
    print(f"auditwheel failed, so {wheel.name} needs this system's libraries", file=sys.stderr)
    return wheel


def _run_auditwheel() -> int | None:
    from auditwheel import policy
    from auditwheel.libc import Libc
    from auditwheel.main import main

    # auditwheel has no option to copy more than its policies ask, so pyproject.toml pins it.
    files = policy._POLICY_JSON_MAP
    policies = json.loads(files[Libc.GLIBC].read_text())
    for each in policies:
        assumed = each["lib_whitelist"]
        each["lib_whitelist"] = [name for name in assumed if not _NOT_ON_EVERY_LINUX.match(name)]
    with tempfile.TemporaryDirectory() as work:
        files[Libc.GLIBC] = Path(work, "policies.json")
        files[Libc.GLIBC].write_text(json.dumps(policies))
        return main()


if __name__ == "__main__":
    sys.exit(_run_auditwheel())
