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

# --resume alone would skip the shards that failed.
seq "$shards" | parallel --quote --joblog "$folder/jobs.log" --resume-failed \
    "$queens" count "$@" --threads 1 --quiet \
    --shard "{}/$shards" --checkpoint "$folder/{}.checkpoint" -o "$folder/{}.json"
"$queens" merge "$folder"
