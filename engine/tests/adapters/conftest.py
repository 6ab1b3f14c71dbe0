# These need SGLang and vLLM, which `scripts/test engines` installs.
collect_ignore = ["hosts"]
