#!/usr/bin/env bash
# A short real match over GTP, and a check. Usage: gtp_rhino.sh PROGRAM
set -euo pipefail

if ! rhino=$(PATH=$PATH:/usr/games command -v gtp-rhino); then
  echo "skipped: gtp-rhino is not installed (Debian's grhino)"
  exit 77
fi

# Games against the easy level are lopsided, so they hold passes.
report=$("$1" match --game reversi --games 8 --engine level=easy --engine "cmd=$rhino,protocol=gtp,arg=-l,arg=1")
echo "$report"
grep -qx 'endings discs 8' <<<"$report"
grep -qx 'forfeits 0 0' <<<"$report"
"$1" check --engine "cmd=$rhino,protocol=gtp,arg=-l,arg=1" --positions 6
