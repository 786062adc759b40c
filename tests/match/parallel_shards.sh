#!/usr/bin/env bash
# Shards that GNU parallel runs on local workers merge into the result of one run. Usage: parallel_shards.sh PROGRAM
set -euo pipefail

if [[ $(parallel --version 2>/dev/null) != "GNU parallel"* ]]; then
  echo "skipped: GNU parallel is not installed (Debian's parallel)"
  exit 77
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
match=("$1" match --game ugolki --games 22 --engine level=medium --engine nodes=200)

# --plain ignores the user's profile, which might name other hosts.
shards() { PARALLEL_HOME=$scratch parallel --plain --halt now,fail=1 --jobs 2 --quote "${match[@]}" --shard '{}/3' "$@" ::: 1 2 3; }
shards --out "$scratch/part-{}" >/dev/null
shards --together --out "$scratch/joint" >/dev/null
"$1" merge "$scratch"/part-* | grep -v '^cpu' >"$scratch/merged"
"${match[@]}" | grep -v '^cpu' >"$scratch/single"
"$1" merge "$scratch/joint" | grep -v '^cpu' | diff "$scratch/single" -
grep -qx 'games 22' "$scratch/merged"
diff "$scratch/single" "$scratch/merged"
