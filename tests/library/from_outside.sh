#!/bin/sh
# Takes c or python, the cmake program, and the build folder.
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
else
  cp -R "$here/host" "$work/host"
  "$2" -S "$work/host" -B "$work/build" -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
  "$2" --build "$work/build"
  "$work/build/host"
fi
