# shellcheck shell=sh
# Sourced by the other scripts, which set $root first. Its messages go to stderr.

say() { printf 'cornerstone: %s\n' "$*" >&2; }

has() { command -v "$1" >/dev/null 2>&1; }

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2; }

is_debian() { has apt-get && has dpkg-query; }

# Lists the CPU levels, besides the portable one, that the given program runs on this machine.
vector_levels() {
  for level in avx2 avx512 neon; do
    if "$1" --cpu $level </dev/null >/dev/null 2>&1; then echo $level; fi
  done
}

# Installs those of the named Debian packages that are missing. Fails if it cannot.
install_packages() {
  missing=
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  as_root=
  if [ "$(id -u)" -ne 0 ]; then
    has sudo || { say "missing packages; as root, run: apt-get install$missing"; return 1; }
    as_root=sudo
  fi
  say "installing$missing"
  # Standard input may hold commands for the engine, so nothing here reads it.
  $as_root apt-get update -qq </dev/null >&2 || say "the package lists could not be updated"
  # shellcheck disable=SC2086 # a list of words
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing </dev/null >&2 ||
    { say "could not install them; as root, run: apt-get install$missing"; return 1; }
}

# Takes the libraries' Debian packages. A missing one is no obstacle: CMake then downloads a pinned release.
provide_build_tools() {
  if is_debian; then
    needed=
    has "${CXX:-c++}" || needed="$needed g++"
    has cmake || needed="$needed cmake"
    has make || needed="$needed make"
    # shellcheck disable=SC2086 # a list of words
    install_packages $needed "$@" || true
  fi
  if ! has cmake || ! has "${CXX:-c++}" || ! { has make || has ninja; }; then
    say "please install a C++20 compiler (GCC 12 or clang 14, or newer), CMake 3.18 or newer, and make"
    exit 1
  fi
}

# Takes a name and conda-forge packages, and installs them in the folder of that name under $tools.
# shellcheck disable=SC2154 # root is set by the caller
provide_from_conda() {
  tools=${CORNERSTONE_TOOLS:-$root/build/tools}
  prefix=$tools/$1
  shift
  [ ! -d "$prefix/lib" ] || return 0
  has micromamba || { say "please install $*, or micromamba, which can get that from conda-forge"; exit 1; }
  say "installing $* from conda-forge"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" </dev/null >&2
}

# Builds a target in build/, configuring it first if it is new or if CMake options are given.
# shellcheck disable=SC2154 # root is set by the caller
build_target() { build_in "$root/build" "$@"; }

# The same in the folder that comes first.
build_in() {
  folder=$1
  target=$2
  shift 2
  if [ $# -gt 0 ] || { [ ! -f "$folder/Makefile" ] && [ ! -f "$folder/build.ninja" ]; }; then
    has make || [ -f "$folder/CMakeCache.txt" ] || set -- -G Ninja "$@"
    cmake -S "$root" -B "$folder" --log-level=NOTICE "$@" </dev/null >&2 || exit 1
  fi
  [ -x "$folder/cornerstone" ] || [ -f "$folder/cornerstone.exe" ] || [ -f "$folder/module.wasm" ] ||
    say "building, which takes a few minutes the first time"
  # A build that has nothing to do says nothing.
  log=$(cmake --build "$folder" --target "$target" --parallel "$(cores)" </dev/null 2>&1) || {
    printf '%s\n' "$log" >&2
    exit 1
  }
}
