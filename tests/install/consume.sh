#!/usr/bin/env bash
# Installs a build, and uses the installed copy: the program, the CMake package, the pkg-config
# file, and the manual's C++ programs, which must print the text shown after them.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/prefix" >/dev/null
cd "$work"
diff <(prefix/bin/xorboard count 69x142 --rule knight --factored) <(echo '2^36')

cmake -S "$root/examples/cpp" -B consumer -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build consumer >/dev/null
diff <(consumer/knight) <(echo '2^36 solutions; solved')

PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name xorboard.pc)")
export PKG_CONFIG_PATH
awk '/^```/ { file = "" }
     file { print > file }
     /^```cpp program/ { file = ++n ".cpp" }
     /^```text output/ { file = n ".txt" }' "$root"/docs/*.md
for source in *.cpp; do
  # shellcheck disable=SC2046  # the flags are words
  "${CXX:-c++}" -std=c++20 "$source" $(pkg-config --cflags --libs xorboard) -o example
  diff <(./example) "${source%.cpp}.txt"
done
