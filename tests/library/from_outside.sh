#!/bin/sh
# Takes c, python or pkg_config, the cmake program, and the build folder.
set -eu
here=$(CDPATH='' cd -- "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$2" --install "$3" --prefix "$work/installed" >/dev/null
# An installation may be moved.
mv "$work/installed" "$work/prefix"

if [ "$1" = python ]; then
  command -v python3 >/dev/null || { echo "skipped: there is no python3" && exit 77; }
  python3 "$here/from_python.py" "$(find "$work/prefix" -name libcornerstone.so -o -name libcornerstone.dylib)"
elif [ "$1" = pkg_config ]; then
  command -v pkg-config >/dev/null || { echo "skipped: there is no pkg-config" && exit 77; }
  # The manual's program.
  PKG_CONFIG_PATH=$(find "$work/prefix" -name pkgconfig)
  export PKG_CONFIG_PATH
  awk '/^```/ { is_code = !is_code; next } is_code' "$here/../../src/library/README.md" >"$work/games.c"
  # shellcheck disable=SC2046 # a list of words
  cc -Wall -Werror -o "$work/games" "$work/games.c" $(pkg-config --cflags --libs cornerstone) \
    "-Wl,-rpath,$(pkg-config --variable libdir cornerstone)"
  [ "$("$work/games" | sort -u | grep -c '^game [0-9]*: bestmove [df][46]$')" -eq 1000 ]
else
  cp -R "$here/host" "$work/host"
  "$2" -S "$work/host" -B "$work/build" -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
  "$2" --build "$work/build"
  "$work/build/host"
fi
