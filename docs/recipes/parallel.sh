#!/bin/bash
# Counts in shards with GNU parallel, one shard to a core. Run it again to retry what failed.
#
#   bash parallel.sh SHARDS FOLDER COUNT-ARGUMENTS...
#   bash parallel.sh 64 shards 20 --unique
#
# QUEENS names the command if it is not on the path.
set -euo pipefail
shards=$1 folder=$2
shift 2
queens=${QUEENS:-queens}
mkdir -p "$folder"

# A record holds the count of each size, so --by-size is for the merge.
counting=() merging=() name=$folder/{}
for argument; do
    if [ "$argument" = --by-size ]; then merging=(--by-size); else counting+=("$argument"); fi
    if [ "$argument" = --mirror ]; then name=$folder/{}-mirror; fi
done

# Every shard is started. One that is done answers at once from its checkpoint, and a checkpoint of
# another count is refused. If any shard fails, nothing is merged. Every shard gives the same
# warnings about the input, so awk shows each line once.
seq "$shards" | parallel --quote --joblog "$folder/jobs.log" \
    "$queens" count "${counting[@]}" --threads 1 \
    --shard "{}/$shards" --checkpoint "$name.checkpoint" -o "$name.json" 2>&1 |
    awk '!seen[$0]++ { print; fflush() }' >&2
"$queens" merge "$folder" ${merging[@]+"${merging[@]}"}
