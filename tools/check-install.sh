#!/usr/bin/env bash
# Checks the package in build/ without installing it, and the rules library without Qt.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  printf 'FAIL: %s\n' "$*" >&2
  exit 1
}

# Builds and runs the example, against the library under the given prefix.
check_consumer() {
  rm -rf "$scratch/consumer"
  cmake -S tests/consumer -B "$scratch/consumer" -G Ninja -DCMAKE_PREFIX_PATH="$1" \
    -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli >/dev/null
  grep -qF "Playbench_DIR:PATH=$1/" "$scratch/consumer/CMakeCache.txt" ||
    fail "find_package took a Playbench from outside $1"
  cmake --build "$scratch/consumer"
  [[ $("$scratch/consumer/consumer") == $'Take 7\nIncomparable' ]] || fail "the example went wrong"
  echo "ok: the library under $1"
}

package=(build/playbench_*.deb)
dpkg-deb --extract "${package[0]}" "$scratch"
prefix=$scratch/usr

desktop-file-validate "$prefix/share/applications/playbench.desktop"
for file in icons/hicolor/scalable/apps/playbench.svg man/man1/playbench.1.gz \
  doc/playbench/{copyright,README.md,docs/install.md,docs/students/checking.md}; do
  [[ -s $prefix/share/$file ]] || fail "the package lacks share/$file"
done
! grep -rlE "(^|[^[:alnum:]/._-])$PWD/" "$prefix" || fail "those files refer to the checkout"
env -u DISPLAY tools/check-program.sh "$prefix/bin/playbench"
check_consumer "$prefix"

# The manual's own steps, with Qt hidden, the home folder replaced, and no time spent optimising.
steps=$(tools/manual-steps.sh 'The rules library')
HOME=$scratch bash -ec "${steps/-DPLAYBENCH/--no-warn-unused-cli -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DPLAYBENCH}" >/dev/null
check_consumer "$scratch/.local"
