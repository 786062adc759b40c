#!/bin/bash
# Takes the part to check, the native program, and the folder of the WebAssembly package.
set -euo pipefail
here=$(CDPATH='' cd -- "$(dirname "$0")" && pwd)
native=$2
package=$3

skip() { echo "skipped: $*" && exit 77; }
node_counts() { sed -e '/^cpu /d' -e 's/ [0-9]* nps$//'; }

[ -f "$package/module.wasm" ] || skip "scripts/build-web has not been run"
command -v node >/dev/null || skip "there is no node"
case $1 in
  transcripts)
    "$native" replay --program "$package/cli.js" "$here"/../../{transcripts,../README.md,../protocol.md,../src/protocol/README.md}
    ;;
  bench) diff <("$native" bench | node_counts) <("$package/cli.js" bench | node_counts) ;;
  node | client) PACKAGE=$package node "$here/$1_test.mjs" ;;
  browser | project)
    command -v chromium >/dev/null || skip "there is no chromium"
    tools=$package/../../web-tools
    [ "$1" = browser ] || [ -d "$tools/node_modules/vite" ] ||
      skip "run: npm install --prefix build/web-tools vite@8 webpack@5 typescript@5"
    PACKAGE=$package TOOLS=$tools node "$here/$1_test.mjs"
    ;;
esac
