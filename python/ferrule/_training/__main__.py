"""Trains on the job in a work folder, leaves the adapter there, and replies with the log."""

import ctypes
import json
import os
import sys
from pathlib import Path

from ferrule._child import RefusalError, answer, is_installed

M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4


def keep_freed_memory() -> None:
    """Or glibc returns each large tensor to the kernel, and every step faults it in again."""
    libc = ctypes.CDLL(None)
    libc.mallopt(M_MMAP_MAX, 0)
    libc.mallopt(M_TRIM_THRESHOLD, -1)


def train(work: Path) -> str:
    if not is_installed("accelerate", "peft", "torch", "transformers"):
        raise RefusalError(
            "it needs torch, transformers and PEFT. Run pip install 'ferrule[train]'"
        )
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    # Or torch's idle threads spin on the cores that the quantised products need.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    keep_freed_memory()

    from ferrule._training import deployment, launch
    from ferrule._training.job import Job

    job = Job.read(work)
    deployment.try_untrained(job)
    launch.run(job)
    log = json.loads(job.log_file.read_bytes())
    return json.dumps(log | {"deployed": deployment.convert_and_compare(job)})


if __name__ == "__main__":
    answer(lambda: train(Path(sys.argv[1])), "cannot train")
