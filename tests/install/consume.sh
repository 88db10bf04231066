#!/usr/bin/env bash
# Installs a build, and uses the installed copy: the program, the CMake package, the pkg-config
# files, the examples in C and C#, and the manual's C++ programs, which must print the text shown
# after them.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/prefix" >/dev/null
cd "$work"
diff <(prefix/bin/xorboard count 69x142 --rule knight --factored) <(echo '2^36')

[[ -e prefix/include/xorboard/xorboard.hpp && ! -e prefix/include/xorboard/support ]]

cmake -S "$root/examples/cpp" -B consumer -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build consumer >/dev/null
diff <(consumer/knight) <(echo '2^36 solutions; solved')

PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name xorboard.pc)"):${PKG_CONFIG_PATH:-}
export PKG_CONFIG_PATH
libraries=$(pkg-config --variable libdir xorboard-c)
export LD_LIBRARY_PATH=$libraries:${LD_LIBRARY_PATH:-} DYLD_LIBRARY_PATH=$libraries

cmake -S "$root/examples/c" -B consumer-c -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build consumer-c >/dev/null
# shellcheck disable=SC2046  # the flags are words
cc -std=c89 -Wall -Werror "$root/examples/c/hint.c" $(pkg-config --cflags --libs xorboard-c) -o hint
mcs -warnaserror -out:Hint.exe "$root"/examples/csharp/*.cs
for example in consumer-c/hint ./hint "mono Hint.exe"; do
  $example | grep -F '"press":[1,1],"total":1,' >/dev/null
done
if [[ $(uname -s) == Linux ]]; then
  diff <(nm --dynamic --defined-only --format=just-symbols "$libraries/libxorboard.so") \
    <(printf 'xorboard_%s\n' ask free)
fi

for notice in LICENSE licenses/{engine/fmt,native/LGPL-3.0,native/GPL-3.0}.txt; do
  cmp "$root/$notice" "prefix/share/doc/xorboard/$notice"
done

awk '/^```/ { file = "" }
     file { print > file }
     /^```cpp program/ { file = ++n ".cpp" }
     /^```text output/ { file = n ".txt" }' "$root"/docs/*.md
for source in *.cpp; do
  # shellcheck disable=SC2046,SC2086  # the flags are words
  "${CXX:-c++}" ${CXXFLAGS:-} -std=c++20 "$source" $(pkg-config --cflags --libs xorboard) -o example
  diff <(./example) "${source%.cpp}.txt"
done
