# shellcheck shell=bash
# Sourced by the scripts of js/ and web/. Installs what they need, and enters the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

fail() {
  echo "xorboard: $*" >&2
  exit 2
}

has_node() {
  command -v npm >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'
}

# Puts emcc on PATH. It comes with a Node.js, which serves where the system's is missing or old.
need_emscripten() {
  ! command -v emcc >/dev/null || return 0
  local version=4.0.9
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/xorboard/emscripten-$version
  if [[ ! -e $prefix/complete ]]; then
    command -v micromamba >/dev/null ||
      fail "this needs Emscripten. Install micromamba, and this script fetches it from" \
        "conda-forge; or install Emscripten 4 or later (emsdk), and put emcc on PATH."
    echo "xorboard: installing Emscripten $version in $prefix" >&2
    micromamba create --yes --quiet --prefix "$prefix" --override-channels \
      --channel conda-forge "emscripten=$version" >&2
    touch "$prefix/complete"
  fi
  if has_node; then PATH=$PATH:$prefix/bin; else PATH=$prefix/bin:$PATH; fi
}

need_node_modules() {
  has_node || need_emscripten
  has_node || fail "this needs Node.js 20 or later, with npm."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --ignore-scripts --no-audit --no-fund >&2
  PATH=$PWD/node_modules/.bin:$PATH
}

need_browser() {
  if [[ -z ${CHROMIUM:-} ]]; then
    command -v chromium >/dev/null || scripts/setup web
    CHROMIUM=$(command -v chromium) || fail "this needs Chromium, on PATH or named by CHROMIUM."
  fi
  export CHROMIUM
}

# The tests and the benchmarks compare with the native program.
need_program() {
  if [[ -z ${XORBOARD:-} ]]; then
    [[ -e build/CMakeCache.txt ]] || cmake --preset release >&2
    cmake --build build --target xorboard_cli >&2
    XORBOARD=$PWD/build/xorboard
  fi
  export XORBOARD
}
