#!/usr/bin/env bash
# Runs a test under Wine. Its output goes by way of a file, because Wine's desktop outlives the test
# that starts it, and CTest would wait for that to close the pipe.
set -u

output=$(mktemp)
trap 'cat "$output"; rm "$output"' EXIT
wine "$@" >"$output" 2>&1
