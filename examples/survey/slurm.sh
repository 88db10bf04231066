#!/usr/bin/env bash
# A survey as a Slurm job array, a shard for each task. From an empty folder that the nodes share:
#   job=$(sbatch --parsable slurm.sh)
#   sbatch --dependency="afterok:${job%%;*}" --wrap 'xorboard survey -o table.csv --merge shard-*.csv'
# A task that is preempted goes on where it stopped. After a timeout, submit the array again.
#SBATCH --job-name=xorboard-survey
#SBATCH --array=1-64
#SBATCH --cpus-per-task=4
#SBATCH --mem=2G
#SBATCH --time=12:00:00
#SBATCH --requeue
set -euo pipefail

sizes=${SIZES:-1..2e6}
shards=${SHARDS:-64} # as in --array; fixed here, so that a few tasks can be submitted again alone
out=shard-$SLURM_ARRAY_TASK_ID.csv

# Tasks share their node, and not every Slurm holds them to --mem. An eighth is left as a margin.
if [[ -n ${SLURM_MEM_PER_NODE:-} && $SLURM_MEM_PER_NODE != 0 && " $*" != *" --memory-limit"* ]]; then
  set -- "$@" --memory-limit "$((SLURM_MEM_PER_NODE * 7 / 8))M"
fi

[[ -e $out ]] || exec xorboard survey "$sizes" "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
  --threads "${SLURM_CPUS_PER_TASK:-1}" --resume -o "$out"
