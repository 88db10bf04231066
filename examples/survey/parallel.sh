#!/usr/bin/env bash
# Runs a survey in shards under GNU parallel, and joins them.
#   parallel.sh OUT SHARDS SIZES [FLAGS...]
#   parallel.sh torus.csv 16 1..100000 --wrap both
#   parallel.sh counts.txt 16 1..1000 --value count --format bfile
# After an interruption, the same command goes on where it stopped. For several machines that share
# this folder, set PARALLEL='--sshloginfile hosts --workdir .'.
set -euo pipefail

if (($# < 3)); then
  echo "usage: $0 OUT SHARDS SIZES [FLAGS...]" >&2
  exit 2
fi
out=$1 shards=$2 sizes=$3
shift 3

# The shards are CSV, whatever the form of the result.
flags=() form=()
while (($# > 0)); do
  case $1 in
    --format) form+=("$1" "${2:?--format needs a value}") && shift ;;
    --format=* | --json) form+=("$1") ;;
    *) flags+=("$1") ;;
  esac
  shift
done

# Where the states are not a prime, a b-file or a picture shows the count, which CSV must be asked for.
if [[ ${form[*]} == *bfile* || $out == *.png ]] && [[ ! ${flags[*]} =~ --value|--fewest ]] &&
  [[ ${flags[*]} =~ --states[=\ ]([0-9]+) ]] && (($(factor "${BASH_REMATCH[1]}" | wc -w) > 2)); then
  flags+=(--value count)
fi

# Finished shards are not run again, so they must be of this survey and no other.
folder=$out.shards
survey="$shards $sizes ${flags[*]}"
mkdir -p "$folder"
[[ -e $folder/flags ]] || echo "$survey" >"$folder/flags"
if [[ $(<"$folder/flags") != "$survey" ]]; then
  echo "$0: $folder holds another survey: $(<"$folder/flags")" >&2
  exit 2
fi

files=()
for ((shard = 1; shard <= shards; ++shard)); do files+=("$folder/$shard.csv"); done

for ((shard = 1; shard <= shards; ++shard)); do
  [[ -e $folder/$shard.csv ]] || echo "$shard"
done | parallel --no-run-if-empty --quote \
  xorboard survey "$sizes" "${flags[@]}" --threads 1 --shard "{}/$shards" --resume -o "$folder/{}.csv"

xorboard survey "$sizes" "${form[@]}" -o "$out" --merge "${files[@]}"
rm -r "$folder"
