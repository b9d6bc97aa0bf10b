#!/usr/bin/env bash
# Tries Playbench on fresh Debian systems. It uses the last commit, and must run as root.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=tools/debian.sh
source "$checkout/tools/debian.sh"
work=$checkout/build/bare
system=$work/system

usage() {
  cat <<'END'
Usage: ./dev bare [12 | 13] [STEP...]     both versions and every step, unless told otherwise

  root      ./dev run, ./dev test and ./dev package, as root
  user      ./dev run and ./dev test, as a user: first without sudo, then with it
  package   installs what "root" packaged, on a system that has never seen the source
  clone     builds and installs from a git URL, and removes the clone
  bundle    runs what ./dev bundle has made, as a user, with no Qt and no source
END
}

as() { inside "$system" "$@"; }

fresh_system() {
  new_system "$version" "$system"
  cp -a "$work/source.git" "$checkout/tools/check-program.sh" "$system/mnt/"
  as root 'useradd --create-home student'
}

# The display is outside, so that its libraries cannot stand in for one that was forgotten.
start_display() {
  [[ -z ${display:-} ]] || return 0
  coproc SCREEN { exec Xvfb -displayfd 1 -nolisten tcp; }
  trap 'kill "$SCREEN_PID"' EXIT
  read -r display <&"${SCREEN[0]}"
}

# The same path as here, so that the compiler cache serves every system.
copy_source() {
  mkdir -p "$system$checkout"
  git -C "$work/source.git" archive HEAD | tar -xC "$system$checkout"
}

run_and_test="cd '$checkout'; ./dev run solve 7 5 --json | grep '\"take\": 6'; ./dev test"

try_root() {
  copy_source
  as root "$run_and_test; ./dev package"
  rm -rf "${work:?}/$version"
  install -Dt "$work/$version" "$system$checkout"/build/playbench_*.deb
}

try_user() {
  copy_source
  as root "chown -R student '$checkout'"
  as student "{ ! '$checkout/dev' run; } 2>&1 | grep 'Ask an administrator'"
  allow_sudo
  as student "$run_and_test"
}

allow_sudo() {
  as root "apt-get -qq update; apt-get -qq install sudo >/dev/null
    echo 'student ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/student"
}

try_package() {
  cp "$work/$version"/playbench_*.deb "$system/mnt/" || fail "there is no package. Run the step root first."
  as root 'apt-get -qq update
    apt-get -qq install --no-install-recommends /mnt/playbench_*.deb >/dev/null'
  as student '/mnt/check-program.sh /usr/bin/playbench'
  start_display
  as student "DISPLAY=:$display /mnt/check-program.sh /usr/bin/playbench"
  as root 'apt-get -qq purge playbench; apt-get -qq install /mnt/playbench_*.deb >/dev/null'
  as student 'command -v javac bwrap python3; /mnt/check-program.sh /usr/bin/playbench'
}

try_clone() {
  allow_sudo
  as root "apt-get -qq install --no-install-recommends git >/dev/null
    git clone --quiet file:///mnt/source.git '$checkout'; cd '$checkout'
    $("$checkout/tools/manual-steps.sh" 'From source')
    cd /; rm -rf '$checkout'"
  as student '/mnt/check-program.sh /usr/local/bin/playbench'
}

try_bundle() {
  cp "$checkout"/build/playbench-*-linux-*.tar.gz "$system/mnt/" || fail "there is no bundle. Run ./dev bundle first."
  as student 'mkdir ~/"my programs"; tar -xf /mnt/playbench-*.tar.gz -C ~/"my programs"'
  start_display
  local check="DISPLAY=:$display /mnt/check-program.sh ~/'my programs'/*/playbench"
  as student "$check"
  as root 'apt-get -qq update
    apt-get -qq install --no-install-recommends default-jdk-headless bubblewrap python3 >/dev/null'
  as student "$check"
}

versions=(12 13)
case ${1:-} in
  12 | 13) versions=("$1") && shift ;;
  -h | --help) usage && exit ;;
esac
(($#)) || set -- root user package clone bundle
for step in "$@"; do
  declare -F "try_$step" >/dev/null || fail "there is no step '$step'. See ./dev bare --help."
done
rm -rf "$work/source.git"
git clone --quiet --bare --no-hardlinks "$checkout" "$work/source.git"
for version in "${versions[@]}"; do
  for step in "$@"; do
    fresh_system
    "try_$step"
    echo "dev: $step passed on Debian $version" >&2
  done
done
rm -rf --one-file-system "$system"
