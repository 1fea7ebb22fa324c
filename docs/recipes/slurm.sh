#!/bin/bash
# Counts one shard as a task of a Slurm job array.
#
#   sbatch --wait --array=1-64 slurm.sh 64 shards 22 && queens merge shards
#   sbatch --array=7,31 slurm.sh 64 shards 22     again, just the shards that failed
#
# The number of shards is an argument because a retried task sees SLURM_ARRAY_TASK_COUNT=1.
# Warnings about the input go to each task's log. For a count of each size, give --by-size to `merge`.
# The folder must be shared between the nodes. QUEENS names the command if it is not on the path.
#SBATCH --job-name=queens
#SBATCH --cpus-per-task=1
#SBATCH --requeue
set -euo pipefail
shards=$1 folder=$2 index=$SLURM_ARRAY_TASK_ID
shift 2
mkdir -p "$folder"
# If this task fails, no record of an earlier count may stand in for its own. The work is not lost,
# since the checkpoint holds it.
rm -f "$folder/$index.json"
for argument; do
    if [ "$argument" = --by-size ]; then
        echo "error: --by-size is for the total; leave it out, and run: queens merge $folder --by-size" >&2
        exit 2
    fi
done

exec "${QUEENS:-queens}" count "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$index/$shards" --checkpoint "$folder/$index.checkpoint" -o "$folder/$index.json"
