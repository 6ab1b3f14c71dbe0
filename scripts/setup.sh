# Set-up that scripts/run and scripts/test share. Whatever is slow to make lives in the cache
# folder, so that a new clone at any path starts warm.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
cache=$(sh "$root/cmake/cache_folder.sh")
venv=$cache/venv
build=$root/build/package
wheels=$root/build/wheel
source "$root/scripts/stages.sh"

export PATH=$venv/bin:$PATH
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
# pip would call the same compiler by another name, and share nothing with a build by CMake alone.
export CXX=${CXX:-c++}
export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1

build_packages=(
  g++ cmake ninja-build ccache pkgconf python3-dev python3-venv
  libcli11-dev libcsv-dev libexpat1-dev libgmime-3.0-dev libgumbo-dev libhwy-dev libicu-dev
  libssl-dev libutf8proc-dev libutfcpp-dev nlohmann-json3-dev
)
run_packages=(poppler-data poppler-utils)

apt_get() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" "$@"
}

install_debian_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here, so this assumes the equivalents of: $*"
    return
  fi
  local package missing=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing Debian packages: ${missing[*]}"
  apt_get update
  apt_get install -y --no-install-recommends "${missing[@]}"
}

# Installs what Ferrule needs to build and to run, and the extras named.
install_python_packages() {
  [[ -x $venv/bin/pip ]] || /usr/bin/python3 -m venv "$venv"
  python "$root/scripts/requirements.py" "$@" |
    pip install --no-compile --requirement /dev/stdin
}

# It covers the CPU too, since the build is for this one and another machine may share the cache.
source_digest() {
  cd "$root"
  {
    grep --max-count 1 ^flags /proc/cpuinfo || true
    find CMakeLists.txt pyproject.toml cmake engine python src -type f ! -name '*.pyc' -print0 |
      LC_ALL=C sort -z | xargs -0 sha256sum
  } | sha256sum
}

ferrule_is_current() {
  [[ $(source_digest) == "$(cat "$venv/ferrule-source" 2>/dev/null)" ]]
}

# The argument, ON or OFF, says whether the same build also makes the C++ tests. This leaves the
# environment as it is, so another pip may be installing into it.
build_wheel() {
  rm -rf "$wheels"
  mkdir -p "$wheels"
  (source_digest) >"$wheels/ferrule-source"
  local -x NINJA_STATUS='[Ferrule %f/%t] ' AUDITWHEEL_ZIP_COMPRESSION_LEVEL=0
  # An isolated build has new header paths each time, which ccache would miss.
  pip wheel --verbose --no-deps --no-build-isolation "$root" \
    --wheel-dir "$wheels" --config-settings build-dir="$build" \
    --config-settings cmake.define.FERRULE_THIS_CPU=ON \
    --config-settings cmake.define.FERRULE_TESTS="$1"
}

install_wheel() {
  rm -f "$venv/ferrule-source"
  pip install --no-deps --force-reinstall "$wheels"/*.whl
  cp "$wheels/ferrule-source" "$venv"
}
