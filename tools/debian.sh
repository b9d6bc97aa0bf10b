# shellcheck shell=bash
# Debian systems in folders, made by debootstrap from this machine's apt mirror. For scripts to
# source; they must run as root.

systems=${XDG_CACHE_HOME:-$HOME/.cache}/playbench-dev
compiler_cache=$(ccache --get-config cache_dir)
declare -A codenames=([12]=bookworm [13]=trixie)
shared_folders=("$compiler_cache") # seen inside, at the same paths

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

# new_system VERSION FOLDER
new_system() {
  local codename=${codenames[$1]} base=$systems/debian-$1 mirror
  ((EUID == 0)) || fail "debootstrap needs root. Run this with sudo."
  mkdir -p "$systems/debs" "$compiler_cache"
  if [[ ! -d $base ]]; then
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ $mirror ]] || fail "apt has no source for Debian. Run apt-get update, on Debian."
    rm -rf "$base.new"
    debootstrap --variant=minbase --cache-dir="$systems/debs" "$codename" "$base.new" "$mirror"
    cp -L /etc/hosts "$base.new/etc/"
    echo force-unsafe-io >"$base.new/etc/dpkg/dpkg.cfg.d/quick"
    mv "$base.new" "$base"
  fi
  rm -rf --one-file-system "$2"
  cp -a "$base" "$2"
}

# inside FOLDER USER SCRIPT. The mounts and processes end with the script. It is pivot_root and not
# chroot, in which the kernel refuses the namespaces that bubblewrap needs.
inside() {
  local settings=(PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive)
  [[ $2 != root ]] || settings+=("CCACHE_DIR=$compiler_cache")
  printf 'dev: %s$ %s\n' "$2" "$3" >&2
  # The final exit keeps bash as the first process, which must collect the orphans.
  # shellcheck disable=SC2016 # the inner shell expands them
  unshare --mount --pid --fork --kill-child bash -ec '
    mount --bind "$0" "$0" && cd "$0"
    mount -t proc proc proc
    mount --rbind /dev dev
    mount --bind "$1" var/cache/apt/archives
    while shift && [[ $1 != -- ]]; do mount --mkdir --bind "$1" ".$1"; done
    shift
    mkdir -p old && pivot_root . old && umount --lazy /old
    "$@"
    exit' "$1" "$systems/debs" "${shared_folders[@]}" -- \
    /usr/bin/env -i "${settings[@]}" /usr/sbin/runuser -u "$2" -- bash -ec "set -o pipefail; $3"
}
