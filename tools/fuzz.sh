#!/usr/bin/env bash
# fuzz.sh [SECONDS [PARSER...]] runs libFuzzer on each parser, and stops at the first finding.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

seconds=${1:-60}
shift || true
(($#)) || mapfile -t all < <(find tests/fuzz/inputs -mindepth 1 -maxdepth 1 -printf '%f\n' | sort)
export ASAN_SYMBOLIZER_PATH=/usr/lib/llvm-19/bin/llvm-symbolizer
# Round trips go through files, and waiting for a disk would take most of the time.
[[ ! -w /dev/shm ]] || export TMPDIR=/dev/shm

for parser in "$@" "${all[@]}"; do
  echo "fuzz: $parser"
  grown=build/fuzz/corpus/$parser
  mkdir -p "$grown"
  PLAYBENCH_PARSER=$parser build/fuzz/playbench_fuzzer -max_total_time="$seconds" -timeout=20 \
    -verbosity=0 -print_funcs=0 -print_final_stats=1 -dict=tests/fuzz/words.dict \
    -artifact_prefix="build/fuzz/$parser-" "$grown" "tests/fuzz/inputs/$parser" || {
    echo "fuzz: to keep a finding as a test, copy it from build/fuzz to tests/fuzz/inputs/$parser" >&2
    exit 1
  }
done
