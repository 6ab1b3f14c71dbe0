# The server; see docs/guides/deployment.md. The project's tests do not build this image.

FROM debian:12-slim AS build
SHELL ["/bin/bash", "-euo", "pipefail", "-c"]
WORKDIR /source
COPY scripts/*.sh scripts/
COPY cmake/cache_folder.sh cmake/
RUN source scripts/setup.sh && install_debian_packages "${build_packages[@]}" ca-certificates

COPY . .
# "[train]" adds torch, which converting a safetensors model needs. A GGUF model needs no extra.
ARG EXTRAS=""
# The cache keeps llama.cpp's long build from one image to the next.
RUN --mount=type=cache,target=/root/.cache \
    python3 -m venv /opt/ferrule && /opt/ferrule/bin/pip install ".${EXTRAS}"

FROM debian:12-slim
# The installed package carries its other libraries, which auditwheel copied into it.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates libstdc++6 python3 tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group ferrule \
    && install -d -o ferrule -g ferrule /cache
COPY --from=build /opt/ferrule /opt/ferrule
ENV PATH=/opt/ferrule/bin:$PATH FERRULE_CACHE=/cache/ferrule HF_HOME=/cache/huggingface
USER 10001:10001
# Stops the build if a library is missing.
RUN ferrule --version
EXPOSE 8080
HEALTHCHECK --start-period=5m CMD ["python3", "-c", \
    "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8080/health')"]

# On this address the server does not start without FERRULE_API_KEY. Process 1 ignores a signal
# that it has no handler for, so without tini a server that is still loading would miss SIGTERM.
ENTRYPOINT ["tini", "--", "ferrule", "serve", "--host", "0.0.0.0"]
