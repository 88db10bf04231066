# shellcheck shell=bash
# Sourced by the checks beside it. Enters the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
cores=$(getconf _NPROCESSORS_ONLN)

# build FOLDER [SETTING...]. A warning is an error.
build() {
  cmake --preset release -B "$1" -DXORBOARD_TESTS=ON -DXORBOARD_WERROR=ON --no-warn-unused-cli \
    "${@:2}" >/dev/null
  cmake --build "$1" -- -k 0
}

# run_tests FOLDER [ARGUMENT for ctest...]
run_tests() {
  XORBOARD_TEST_SCALE=${XORBOARD_TEST_SCALE:-0.1} \
    ctest --test-dir "$1" --output-on-failure --timeout 900 --parallel "$cores" "${@:2}"
}

# emulate FOLDER EMULATOR...: each test program once, at the best instruction set on offer.
emulate() {
  local program failed=0
  for program in "$1"/tests/*/*_test; do
    echo "== $program"
    XORBOARD_TEST_SCALE=${XORBOARD_TEST_SCALE:-0.1} "${@:2}" "$program" --gtest_brief=1 || failed=1
  done
  return $failed
}

# from_conda PREFIX PACKAGE...
from_conda() {
  [[ -e $1/conda-meta ]] || micromamba create --yes --quiet --prefix "$1" \
    --override-channels --channel conda-forge "${@:2}"
}

# Runs apt-get with its state in a folder, so that the system's stays as it is.
apt_in() {
  mkdir -p "$1/lists/partial"
  touch "$1/status"
  apt-get -qq -o Dir::State="$1" -o Dir::State::status="$1/status" -o Dir::Cache="$1" \
    -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

debian_mirror() {
  # shellcheck disable=SC2016  # apt fills it in
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# Sets `local_sources` to settings that put a local copy in place of each download: the pinned
# headers from conda-forge, and Debian 13's sources of the C libraries; for libjpeg-turbo 3.1, 14's.
need_local_sources() {
  local folder=$PWD/build-sources pair name
  if [[ ! -e $folder/complete ]]; then
    rm -rf "$folder"
    for pair in HIGHWAY:libhwy=1.3.0 FMT:fmt=12.2.0 JSON:nlohmann_json=3.11.3 UTFCPP:utfcpp=4.0.6; do
      from_conda "$folder/${pair%:*}" --no-deps "${pair#*:}"
    done
    ln -s include/hwy "$folder/HIGHWAY/hwy"
    ln -s include "$folder/UTFCPP/source"
    printf "deb-src $(debian_mirror) %s main\n" trixie forky >"$folder/sources.list"
    local apt=(apt_in "$folder/apt" -o Dir::Etc::SourceList="$folder/sources.list"
      -o Dir::Etc::SourceParts=-)
    "${apt[@]}" update
    for pair in LIBPNG:libpng1.6 LIBJPEG:libjpeg-turbo ZLIB:zlib GMP:gmp; do
      local release=trixie
      [[ $pair != LIBJPEG:* ]] || release=forky
      mkdir "$folder/${pair%:*}"
      (cd "$folder" && "${apt[@]}" source --tar-only --only-source "${pair#*:}/$release")
      tar -xf "$folder/${pair#*:}"_*.orig.tar.?z -C "$folder/${pair%:*}" --strip-components=1
    done
    # Debian takes out GMP's manual, which its configure script looks for.
    mkdir "$folder/GMP/doc"
    touch "$folder/GMP/doc/Makefile.in" "$folder/complete"
  fi
  local_sources=()
  for name in HIGHWAY FMT JSON UTFCPP LIBPNG LIBJPEG ZLIB GMP; do
    local_sources+=("-DFETCHCONTENT_SOURCE_DIR_XORBOARD_$name=$folder/$name")
  done
}
