#!/bin/bash
# Counts shards as the tasks of a Slurm job array.
#
#   sbatch --wait --array=1-1000 slurm.sh 5000 shards 26 && queens merge shards
#   sbatch --array=7,31 slurm.sh 5000 shards 26              again, just the tasks that failed
#   sbatch --array=1-10 slurm.sh 5000 shards 26 --mirror     check one shard in a hundred
#
# By default Slurm allows no task past 1000, so task 7 counts the shards 7, 1007, 2007 and so on.
# The number of shards is an argument because a retried task sees SLURM_ARRAY_TASK_COUNT=1.
# Warnings about the input go to each task's log. For a count of each size, give --by-size to `merge`.
# The folder must be shared between the nodes. QUEENS names the command if it is not on the path.
#SBATCH --job-name=queens
#SBATCH --cpus-per-task=1
#SBATCH --requeue
set -euo pipefail
shards=$1 folder=$2 task=$SLURM_ARRAY_TASK_ID tasks=1000 suffix=
shift 2
mkdir -p "$folder"
for argument; do
    if [ "$argument" = --mirror ]; then
        suffix=-mirror
    elif [ "$argument" = --by-size ]; then
        echo "error: --by-size is for the total; leave it out, and run: queens merge $folder --by-size" >&2
        exit 2
    fi
done

for ((index = task; task <= tasks && index <= shards; index += tasks)); do
    # If this shard fails, no record of an earlier count may stand in for its own. The work is not
    # lost, since the checkpoint holds it.
    name=$folder/$index$suffix
    rm -f "$name.json"
    "${QUEENS:-queens}" count "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
        --shard "$index/$shards" --checkpoint "$name.checkpoint" -o "$name.json"
done
