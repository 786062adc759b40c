#!/bin/bash
# Installs into a path with spaces, has the launcher play matches in the real XBoard, and replays the saved games.
# Usage: xboard_match.sh CMAKE BUILD_DIR
set -euo pipefail

for program in xboard xvfb-run xauth; do
  if ! PATH=$PATH:/usr/games command -v "$program" >/dev/null; then
    echo "skipped: $program is not installed"
    exit 77
  fi
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$1" --install "$2" --prefix "$scratch/with spaces" >/dev/null
engine=$(find "$scratch" -type f -name cornerstone)
cd "$scratch"

fail() {
  echo "$1"
  cat games.pgn
  exit 1
}

# Usage: check_match GAMES RULES [XBOARD_OPTION...]
check_match() {
  rm -f games.pgn
  HOME=$scratch timeout 250 xvfb-run -a "$engine-xboard" --level hard --rules "$2" --option Seed=1 -- \
    -matchGames "$1" -matchPause 10 -saveGameFile games.pgn -noGUI -popupExitMessage false -soundProgram '' \
    -autoCallFlag false "${@:3}"
  local saved replayed
  saved=$(sed -n 's/^\[Result "\(.*\)"\]$/\1/p' games.pgn)
  replayed=$("$engine" convert games.pgn --to moves | while read -r game; do
    [[ $game == fen* ]] || game="startpos moves $game"
    printf 'position %s\nquery result\n' "$game"
  done | "$engine" --batch --rules "$2" | sed 's|response p1win|1-0|; s|response p2win|0-1|; s|response draw|1/2-1/2|')
  [ "$(grep -c . <<<"$saved")" = "$1" ] || fail "XBoard did not save $1 games"
  [ "$saved" = "$replayed" ] || fail "XBoard saved the results $saved, but the moves give $replayed"
}

check_match 2 '9 limit 80'

# White is walled in, and must pass.
echo '8/8/ww6/ww6/WWww4/WWww4/WWWWww2/WWWWww2 w - - 0 1' >walled.fen
check_match 1 '12 limit 6' -loadPositionFile walled.fen
grep -q '^1\. --' games.pgn || fail "the game did not begin with a pass"
