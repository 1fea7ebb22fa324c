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

# Every shard is started. One that is done answers at once from its checkpoint, and a checkpoint of
# another count is refused. If any shard fails, nothing is merged.
seq "$shards" | parallel --quote --joblog "$folder/jobs.log" \
    "$queens" count "$@" --threads 1 --quiet \
    --shard "{}/$shards" --checkpoint "$folder/{}.checkpoint" -o "$folder/{}.json"
"$queens" merge "$folder"
