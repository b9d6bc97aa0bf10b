#!/usr/bin/env bash
# Builds the libraries that Playbench needs on Windows into $WINDOWS_PREFIX, from Debian 13's source
# packages. Each is built once. To build them all anew, remove that folder.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=${WINDOWS_PREFIX:?is not set. Run ./dev windows}
work=$prefix/work
host=x86_64-w64-mingw32ucrt
cores=$(getconf _NPROCESSORS_ONLN)

# With lists of its own, so that the system's apt needs no deb-src line, and we need no root.
apt_for_sources() {
  apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User=root "$@"
}

fetch() {
  if [[ ! -d $work/lists ]]; then
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016 # apt expands them
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
      sort -u >"$work/sources.list"
    apt_for_sources update
  fi
  apt_for_sources source --download-only "$1"
  dpkg-source --no-check --extract ./*.dsc source >/dev/null
}

# cmake_build TARGET SOURCE [OPTION...]. Never optimise for size: GCC 14 then compiles
# QGraphicsView::mapToScene wrongly, and it returns an empty polygon.
cmake_build() {
  cmake -S "$2" -B build -G Ninja --toolchain "$here/toolchain.cmake" --no-warn-unused-cli \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release "${@:3}"
  cmake --build build --parallel "$cores" --target "$1"
}

cmake_install() { cmake_build install "$@"; }

build_zlib() {
  (cd source && CHOST=$host ./configure --static --uname=other --prefix="$prefix")
  make -C source -j "$cores" libz.a
  cp source/libz.a "$prefix/lib"
  cp source/{zlib,zconf}.h "$prefix/include"
}

build_bzip2() {
  make -C source -j "$cores" CC=$host-gcc AR=$host-ar RANLIB=$host-ranlib libbz2.a
  cp source/libbz2.a "$prefix/lib"
  cp source/bzlib.h "$prefix/include"
}

build_xz-utils() {
  cmake_install source -DXZ_{NLS,DOC,TOOL_XZ,TOOL_XZDEC,TOOL_LZMADEC,TOOL_LZMAINFO}=OFF \
    -DBUILD_TESTING=OFF -DXZ_THREADS=no
}

build_libzstd() {
  cmake_install source/build/cmake -DZSTD_BUILD_{PROGRAMS,TESTS,SHARED}=OFF \
    -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
}

# Installing would build a static library as well.
build_libarchive() {
  cmake_build archive source -DCMAKE_C_FLAGS=-DLZMA_API_STATIC \
    -DENABLE_{TAR,CPIO,CAT,UNZIP,TEST,WERROR,ICONV,OPENSSL,LIBXML2,EXPAT}=OFF
  cp build/bin/libarchive.dll "$prefix/bin"
  cp build/libarchive/libarchive.dll.a "$prefix/lib"
  cp source/libarchive/archive{,_entry}.h "$prefix/include"
}

build_sqlite3() {
  (cd source && ./configure --disable-tcl && make sqlite3.c)
  $host-gcc -O2 -DSQLITE_ENABLE_COLUMN_METADATA -c source/sqlite3.c
  $host-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
  cp source/sqlite3.h "$prefix/include"
}

# Qt's offscreen platform, which the tests use, needs it.
build_freetype() {
  cmake_install source -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_qt6-base() {
  cmake_install source -DQT_UNITY_BUILD=ON -DINPUT_opengl=no -DFEATURE_system_sqlite=ON \
    -DFEATURE_{pkg_config,dbus,network,concurrent,xml,vulkan,tabletevent,zstd,sql_odbc,direct2d1_1}=OFF
}

build_qt6-svg() {
  cmake_install source -DQT_UNITY_BUILD=ON
}

# Scripts need only the JavaScript engine, which is a small part of this package.
build_qt6-declarative() {
  cmake_build Qml source -DQT_UNITY_BUILD=ON -DFEATURE_qml_{debug,jit}=OFF
  cmake --build build --target BuiltinsOutput # files that installing expects
  cmake --install build/src/qmlintegration
  cmake -DCMAKE_INSTALL_LOCAL_ONLY=ON -P build/src/qml/cmake_install.cmake
}

build_qcustomplot() {
  cmake_install source -DQT_VERSION_MAJOR=6
}

build_rapidcheck() {
  cmake_install source -DCMAKE_CXX_FLAGS_RELEASE=-O0
}

mkdir -p "$prefix"/{bin,include,lib,licences,share/cmake}

# We use only the headers of these three, so Debian's own serve for Windows too.
cp -ru --preserve=timestamps /usr/include/{CLI,dtl,lemon} "$prefix/include"
cp -ru --preserve=timestamps /usr/share/cmake/CLI11 "$prefix/share/cmake"
for package in libcli11-dev libdtl-dev liblemon-dev; do
  cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
done

for package in zlib bzip2 xz-utils libzstd libarchive sqlite3 freetype qt6-base qt6-svg \
  qt6-declarative qcustomplot rapidcheck; do
  [[ ! -f $prefix/licences/$package.txt ]] || continue
  echo "dev: building $package for Windows" >&2
  mkdir -p "$work/$package"
  cd "$work/$package"
  [[ -d source ]] || fetch "$package"
  "build_$package"
  # Last, since it also shows that the package is built.
  { head -n 1 source/debian/changelog && cat source/debian/copyright; } >"$prefix/licences/$package.txt"
done
rm -rf "$work"
