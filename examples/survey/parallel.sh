#!/usr/bin/env bash
# Runs a survey in shards under GNU parallel, and joins them.
#   parallel.sh OUT.csv SHARDS SIZES [FLAGS...]
#   parallel.sh torus.csv 16 1..100000 --wrap both
# After an interruption, the same command goes on where it stopped. For several machines that share
# this folder, set PARALLEL='--sshloginfile hosts --workdir .'.
set -euo pipefail

if (($# < 3)); then
  echo "usage: $0 OUT.csv SHARDS SIZES [FLAGS...]" >&2
  exit 2
fi
out=$1 shards=$2 sizes=$3
shift 3

# A finished shard does not record its flags, so the folder does.
folder=$out.shards
mkdir -p "$folder"
[[ -e $folder/flags ]] || echo "$shards $sizes $*" >"$folder/flags"
if [[ $(<"$folder/flags") != "$shards $sizes $*" ]]; then
  echo "$0: $folder holds another survey: $(<"$folder/flags")" >&2
  exit 2
fi

files=()
for ((shard = 1; shard <= shards; ++shard)); do files+=("$folder/$shard.csv"); done

for ((shard = 1; shard <= shards; ++shard)); do
  [[ -e $folder/$shard.csv ]] || echo "$shard"
done | parallel --no-run-if-empty --quote \
  xorboard survey "$sizes" "$@" --threads 1 --shard "{}/$shards" --resume -o "$folder/{}.csv"

xorboard survey "$sizes" -o "$out" --merge "${files[@]}"
rm -r "$folder"
