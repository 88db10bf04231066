#!/usr/bin/env bash
# Runs a survey in shards under GNU parallel, and joins them.
#   parallel.sh OUT SHARDS SIZES [FLAGS...]
#   parallel.sh torus.csv 16 1..100000 --wrap both
#   parallel.sh counts.txt 16 1..1000 --value count --format bfile
# After an interruption, the same command goes on where it stopped. JOBS shards run at once, by
# default one a core, and share the machine's memory or the --memory-limit that is given. For several
# like machines that share this folder, set PARALLEL='--sshloginfile hosts --workdir .'.
set -eo pipefail # without -u, under which the bash of macOS refuses an empty array

if (($# < 3)); then
  echo "usage: $0 OUT SHARDS SIZES [FLAGS...]" >&2
  exit 2
fi
out=$1 shards=$2 sizes=$3
shift 3

# The shards are CSV, whatever the form of the result.
flags=() form=() memory=()
while (($# > 0)); do
  case $1 in
    --format) form+=("$1" "${2:?--format needs a value}") && shift ;;
    --format=* | --json) form+=("$1") ;;
    --memory-limit) memory=("$1" "${2:?--memory-limit needs a value}") && shift ;;
    --memory-limit=*) memory=("$1") ;;
    *) flags+=("$1") ;;
  esac
  shift
done

# Where the states are not a prime, a b-file or a picture shows the count, which CSV must be asked for.
if [[ ${form[*]} == *bfile* || $out == *.png ]] && [[ ! ${flags[*]} =~ --value|--fewest ]] &&
  [[ ${flags[*]} =~ --states[=\ ]([0-9]+) ]]; then
  states=${BASH_REMATCH[1]}
  for ((divisor = 2; divisor < states && states % divisor != 0; ++divisor)); do :; done
  ((divisor >= states)) || flags+=(--value count)
fi

machine=$(xorboard info --json "${memory[@]}")
fact() { grep -o "\"$1\":[^,]*" <<<"$machine" | tr -dc 0-9; }
jobs=${JOBS:-$(fact threads)}
((jobs <= shards)) || jobs=$shards
share=$(($(fact memory_limit) / jobs))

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
done | parallel --no-run-if-empty --quote --jobs "$jobs" xorboard survey "$sizes" "${flags[@]}" \
  --threads 1 --memory-limit "$share" --shard "{}/$shards" --resume -o "$folder/{}.csv"

xorboard survey "$sizes" "${form[@]}" "${memory[@]}" -o "$out" --merge "${files[@]}"
rm -r "$folder"
