#!/usr/bin/env bash
# Runs `./dev ARGS` in a Debian 13 that is kept in the user's cache. The Windows build needs that
# system's compiler and source packages.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=tools/debian.sh
source "$checkout/tools/debian.sh"

((EUID == 0)) || fail "the Windows build needs Debian 13, and making one needs root. Run this with sudo."
[[ -d $systems/windows ]] || new_system 13 "$systems/windows"
shared_folders+=("$checkout")
for word in "$@"; do
  [[ $word != /* || ! -d $word ]] || shared_folders+=("$word")
done
inside "$systems/windows" root "$(printf '%q ' "$checkout/dev" "$@")"
