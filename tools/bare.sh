#!/usr/bin/env bash
# Tries Playbench on fresh Debian 12 systems, made by debootstrap under build/bare from this
# machine's apt sources. It uses the last commit, and must run as root.
#
#   root      ./dev run, ./dev test and ./dev package, as root
#   user      ./dev run and ./dev test, as a user: first without sudo, then with it
#   package   installs what "root" packaged, on a system that has never seen the source
#   clone     builds and installs from a git URL, and removes the clone
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$checkout/build/bare
system=$work/system
compiler_cache=$(ccache --get-config cache_dir)

say() { printf 'bare: %s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 1
}

bootstrap() {
  local mirror
  # shellcheck disable=SC2016 # apt expands it
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p)
  [[ $mirror ]] || fail "apt has no source for Debian 12. Run apt-get update, on Debian 12."
  rm -rf "$work/new"
  debootstrap --variant=minbase --cache-dir="$work/debs" bookworm "$work/new" "$mirror"
  rm "$work/new/etc/apt/sources.list"
  cp -rL /etc/apt/sources.list* "$work/new/etc/apt/"
  cp -L /etc/hosts "$work/new/etc/"
  echo force-unsafe-io >"$work/new/etc/dpkg/dpkg.cfg.d/quick"
  mv "$work/new" "$work/base"
}

fresh_system() {
  rm -rf --one-file-system "$system"
  cp -a "$work/base" "$system"
  mkdir -p "$system"/{old,mnt/source.git,var/cache/ccache}
  cp "$checkout/tools/check-program.sh" "$system/mnt/"
  inside root 'useradd --create-home student'
}

# inside USER SCRIPT. The mounts and processes end with the script. It is pivot_root and not chroot,
# in which the kernel refuses the namespaces that bubblewrap needs.
inside() {
  local settings=(PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive
    CCACHE_DIR=/var/cache/ccache)
  [[ $1 == root ]] || settings+=(CCACHE_READONLY=1 CCACHE_TEMPDIR=/tmp)
  say "$1\$ $2"
  # shellcheck disable=SC2016 # the inner shell expands them
  unshare --mount --pid --fork --kill-child bash -ec '
    mount --bind "$0" "$0" && cd "$0"
    mount -t proc proc proc
    mount --rbind /dev dev
    mount --bind "$1/debs" var/cache/apt/archives
    mount --bind -o ro "$1/source.git" mnt/source.git
    mount --bind "$2" var/cache/ccache
    shift 2
    pivot_root . old && umount --lazy /old
    "$@"' "$system" "$work" "$compiler_cache" \
    /usr/bin/env -i "${settings[@]}" /usr/sbin/runuser -u "$1" -- bash -ec "set -o pipefail; $2"
}

# The same path as here, so that the compiler cache serves every system.
copy_source() {
  mkdir -p "$system$checkout"
  git -C "$work/source.git" archive HEAD | tar -xC "$system$checkout"
}

run_and_test="cd '$checkout'; ./dev run solve 7 5 --json | grep '\"take\": 6'; ./dev test"

try_root() {
  copy_source
  inside root "$run_and_test; ./dev package"
  rm -f "$work"/playbench_*.deb
  cp "$system$checkout"/build/playbench_*.deb "$work/"
}

try_user() {
  copy_source
  inside root "chown -R student '$checkout'"
  inside student "{ ! '$checkout/dev' run; } 2>&1 | grep 'Ask an administrator'"
  allow_sudo
  inside student "$run_and_test"
}

allow_sudo() {
  inside root "apt-get -qq update; apt-get -qq install sudo >/dev/null
    echo 'student ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/student"
}

try_package() {
  cp "$work"/playbench_*.deb "$system/mnt/" || fail "there is no package. Run the step root first."
  inside root 'apt-get -qq update
    apt-get -qq install --no-install-recommends /mnt/playbench_*.deb >/dev/null'
  inside student '/mnt/check-program.sh /usr/bin/playbench'
  # The display is outside, so that its libraries cannot stand in for one that the package forgot.
  local display
  coproc SCREEN { exec Xvfb -displayfd 1 -nolisten tcp; }
  trap 'kill "$SCREEN_PID"' EXIT
  read -r display <&"${SCREEN[0]}"
  inside student "DISPLAY=:$display /mnt/check-program.sh /usr/bin/playbench"
  inside root 'apt-get -qq purge playbench; apt-get -qq install /mnt/playbench_*.deb >/dev/null'
  inside student 'command -v javac bwrap python3; /mnt/check-program.sh /usr/bin/playbench'
}

try_clone() {
  allow_sudo
  inside root "apt-get -qq install --no-install-recommends git >/dev/null
    git clone --quiet file:///mnt/source.git '$checkout'; cd '$checkout'
    $("$checkout/tools/manual-steps.sh" 'From source')
    cd /; rm -rf '$checkout'"
  inside student '/mnt/check-program.sh /usr/local/bin/playbench'
}

((EUID == 0)) || fail "debootstrap needs root: sudo ./dev bare"
(($#)) || set -- root user package clone
for step in "$@"; do
  declare -F "try_$step" >/dev/null || fail "the steps are root, user, package and clone, not '$step'."
done
mkdir -p "$work/debs" "$compiler_cache"
[[ -d $work/base ]] || bootstrap
rm -rf "$work/source.git"
git clone --quiet --bare --no-hardlinks "$checkout" "$work/source.git"
for step in "$@"; do
  fresh_system
  "try_$step"
  say "$step: passed"
done
rm -rf --one-file-system "$system"
