#!/usr/bin/env bash
# Runs every command and opens every page of an installed Playbench, in an empty home.
# It needs only bash, so that it can show what a bare system lacks. Pages open on $DISPLAY if
# there is one.
set -euo pipefail

playbench=$(realpath "${1:?Usage: check-program.sh PLAYBENCH}")
HOME=$(mktemp -d)
window=''
trap '[[ -z $window ]] || kill "$window"; rm -rf "$HOME"' EXIT
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
export XDG_RUNTIME_DIR=$HOME LC_ALL=C.UTF-8
cd "$HOME"

fail() {
  printf 'FAIL: %s\n' "$*" >&2
  exit 1
}

tried=()

# expect STATUS TEXT ARGS...
expect() {
  local status=$1 text=$2 output got=0
  shift 2
  output=$("$playbench" "$@" 2>&1) || got=$?
  [[ $got == "$status" && $output == *"$text"* ]] ||
    fail "playbench $* gave status $got, and should give $status and '$text': $output"
  tried+=("$1")
  echo "ok: playbench $*"
}

check_commands() {
  expect 0 '"take": 6' solve 7 5 --json
  expect 0 '"games": 100' gauntlet --games 100 --json
  expect 0 '"win_rate": 0.99' odds --json
  expect 0 '"blunders": 0' audit perfect --json
  expect 0 '"name": "perfect"' tournament perfect random --games 100 --json
  expect 0 Incomparable compare '5 oranges =? 7 green apples'
  expect 0 '"points"' sweep --replicates 2 --json
  expect 0 '"visits": 2400' halloween --csv roster.csv --json
  expect 0 '"kids": 24' halloween roster.csv --json
  cat >town.json <<'END'
{"format": "playbench-town", "version": 1,
 "preferences": [{"name": "anything", "script": "(offered, held) => 'Better'"}],
 "kids": [{"name": "Ada", "basket": "4 red apples", "preference": "anything"}],
 "houses": [{"name": "The mill", "basket": "3 oranges"}]}
END
  expect 0 '"swaps": 100' halloween town.json --json

  expect 0 Counter.java new-exercise counter
  check_player python python3 player.py
  check_player cpp g++ player.cpp
  check_player java javac TowerNimPlayer.java
  if command -v javac >/dev/null; then
    expect 0 '"games": 100' gauntlet --left java/TowerNimPlayer.java --games 100 --json
    expect 0 '"player": 10' grade java --piles 3 --reports reports --json
    expect 0 '"total": 100' grade counter/Counter.java --exercise ./counter --json
    echo 'class Baskets {}' >Baskets.java
    expect 0 '"total": 0' grade Baskets.java --exercise baskets --json
    expect 0 '"file": "TowerNimPlayer.java"' check java --piles 3 --json
    expect 0 '"call": "visitHouse"' halloween --code Baskets.java --json
  else
    expect 1 JDK grade java
    expect 1 JDK check java
  fi

  local name names
  names=$("$playbench" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]\+\) .*/\1/p')
  [[ $names ]] || fail "--help lists no commands"
  for name in $names; do
    [[ " ${tried[*]} " == *" $name "* ]] || fail "this script does not try the command $name"
  done
}

# A player runs if its language is installed. If not, the program must say what to install.
check_player() {
  local language=$1 tool=$2 file=$3
  expect 0 "$file" new-player "$language" "$language"
  if command -v "$tool" >/dev/null; then
    expect 0 '"illegal": 0' audit "$language/$file" --piles 3 --json
  else
    expect 1 'apt install' audit "$language/$file"
  fi
}

# Waits until the window's process has mapped a file whose name holds this text.
await_loaded() {
  for _ in {1..600}; do
    kill -0 "$window" 2>/dev/null || fail "the window closed: $(<errors)"
    grep -qF "$1" "/proc/$window/maps" && return
    sleep 0.1
  done
  fail "the window never loaded $1: $(<errors)"
}

check_pages() {
  local page pages platform=offscreen
  [[ -z ${DISPLAY:-} ]] || platform=xcb
  pages=$({ "$playbench" --page '?' 2>&1 || true; } | sed -n 's/.*The pages are \(.*\)\./\1/p')
  [[ $pages ]] || fail "no pages are listed"
  for page in ${pages//,/}; do
    QT_QPA_PLATFORM=$platform "$playbench" --page "$page" 2>errors &
    window=$!
    await_loaded "libq$platform.so"
    await_loaded Lato-
    [[ $page != balloons ]] || await_loaded libqsqlite.so
    sleep 1
    kill "$window" || fail "the page $page closed by itself: $(<errors)"
    wait "$window" || true
    window=''
    # The offscreen platform remarks on what a real window would do.
    # A bare system has no settings for fonts, which every desktop has.
    # "Interrupted." is the answer to our own signal.
    ! grep -v -e 'This plugin does not support' -e 'Cannot load default config file' \
      -e '^playbench: Interrupted\.$' errors || fail "the page $page complained"
    echo "ok: page $page ($platform)"
  done
}

check_commands
check_pages
