"""The plug-in that makes Ferrule vLLM's structured-output back end, given FERRULE_VLLM=1."""

import os


def register() -> None:
    """vLLM calls this in each of its processes, through the `vllm.general_plugins` entry point."""
    # vLLM loads every plug-in that is installed, and its own setting takes no new names.
    if os.environ.get("FERRULE_VLLM", "") in ("", "0"):
        return
    from ferrule._serving.vllm import install

    install()
