// The style sheet of the analysis page. The game gives --light, --dark, --grid, --played and --better.
#pragma once

#include <string_view>

namespace cornerstone::review {

constexpr std::string_view kPageStyle = R"css(
:root {
  color-scheme: light dark;
  --page: #f6f4ef; --card: #fff; --ink: #22262b; --faint: #666d76; --rule: #dfdbd1; --current: #dce9fb;
  --doubtful: #8a6d00; --mistake: #c2500a; --blunder: #d1242f;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #16181c; --card: #21242a; --ink: #e7e9ec; --faint: #9aa2ad; --rule: #363b44; --current: #263c5c;
    --doubtful: #dcc156; --mistake: #ff9a52; --blunder: #ff6b72;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 1180px; margin: 0 auto; padding: 10px 20px;
  background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 22px; }
h2 { margin: 0; font-size: 16px; }
p { margin: 2px 0; }
header p, small, #legend, #comment { color: var(--faint); }
#comment { font-style: italic; }
#legend { font-size: 13px; }
/* The board leaves room for the heading and the buttons, however low the window is. */
main {
  display: grid; grid-template-columns: clamp(340px, 100vh - 140px, 45%) minmax(0, 1fr); gap: 24px; margin-top: 8px;
}
section { display: flex; flex-direction: column; gap: 10px; }
svg { display: block; flex: none; width: 100%; cursor: pointer; user-select: none; }
#note, #choice, #moves, #players li, button { background: var(--card); border: 1px solid var(--rule); border-radius: 8px; }
#note, #choice { padding: 10px 14px; }
#note { min-height: 150px; }
#ending { font-weight: 600; }
#values { display: flex; flex-wrap: wrap; gap: 4px; margin: 6px 0 0; padding: 0; list-style: none; font-size: 13px; }
#values li { padding: 1px 7px; border: 1px solid var(--rule); border-radius: 10px; cursor: pointer; white-space: nowrap; }
#values li:hover { background: var(--current); }

nav { display: flex; gap: 6px; }
button { flex: 1; padding: 8px 2px; overflow-wrap: normal; color: inherit; font: inherit; font-weight: 600; cursor: pointer; }
button:hover:enabled { background: var(--current); }
button:disabled { opacity: .4; cursor: default; }
#first, #last { white-space: nowrap; }
#earlier, #mistake { flex: 3; padding: 2px 4px; font-size: 13px; line-height: 1.2; }

#players { display: grid; grid-template-columns: 1fr 1fr; gap: 10px; margin: 0; padding: 0; }
#players li { display: grid; grid-template-columns: auto 1fr; align-content: center; gap: 0 10px; padding: 8px 10px; }
.count {
  grid-row: span 2; align-self: center; width: 38px; height: 38px; border: 1px solid #888; border-radius: 50%;
  font-weight: 700; line-height: 36px; text-align: center;
}
.count.white { background: #fafafa; color: #111; }
.count.black { background: #1c1e22; color: #fff; }

#moves { position: relative; flex: 1 1 0; min-height: 220px; overflow-y: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th { position: sticky; top: 0; background: var(--card); box-shadow: 0 1px var(--rule); color: var(--faint); }
th, td { padding: 3px 10px; text-align: right; }
tr > :is(:nth-child(2), :nth-child(3), :nth-child(5)) { text-align: left; }
td:nth-child(-n+2) { color: var(--faint); }
td:nth-child(3) { font-weight: 600; }
tbody tr { cursor: pointer; }
tbody tr:hover, tr[aria-current] { background: var(--current); }
.doubtful { color: var(--doubtful); }
.mistake { color: var(--mistake); }
.blunder { color: var(--blunder); }

#board text { fill: var(--faint); font-size: .26px; text-anchor: middle; dominant-baseline: central; }
#board .value {
  fill: #fff; stroke: #000b; stroke-width: .07; paint-order: stroke; stroke-linejoin: round;
  font-size: .29px; font-weight: 600;
}
#board .value.top { fill: #ffe45c; }
#board .value.worth { fill: #ffc9a8; font-style: italic; }
.square { fill: var(--light); stroke: var(--grid); stroke-width: .025; }
.square.dark { fill: var(--dark); }
.home { fill: #3b82c4; opacity: .2; }
.man { stroke: #0008; stroke-width: .025; }
.man.w { fill: #fafafa; }
.man.b { fill: #1c1e22; }
.played, .better, .chosen { fill: none; stroke-width: .07; stroke-linejoin: round; }
.played { stroke: var(--played); }
.better { stroke: var(--better); stroke-dasharray: .16 .1; }
.chosen { stroke: #b13bff; }
.chosen.dot { fill: #b13bff; }
.played.dot { fill: var(--played); stroke: none; }
.better.dot { fill: var(--better); stroke: none; }

#graph { border: 1px solid var(--rule); border-radius: 8px; background: #3a3f47; }
#graph .white-share { fill: #f1f1ee; }
#graph .level { stroke: #8a9099; stroke-dasharray: 3 3; }
#graph .cursor { stroke: #3d8bfd; stroke-width: 2; }
#graph circle { fill: currentColor; stroke: #fff; }
#graph text { font-size: 12px; font-weight: 600; paint-order: stroke; stroke-width: 3; stroke-linejoin: round; }
#graph .white-lead { fill: #f1f1ee; stroke: #3a3f47; }
#graph .black-lead { fill: #3a3f47; stroke: #f1f1ee; }

@media (max-width: 780px) {
  body { padding: 12px; }
  h1 { font-size: 17px; }
  header p { font-size: 13px; }
  main { display: flex; flex-direction: column; gap: 8px; }
  section { display: contents; }
  #board { order: -4; }
  #graph { order: -3; }
  nav { order: -2; }
  #note { order: -1; }
  #graph text { font-size: 20px; }
  #players { grid-template-columns: minmax(0, 1fr); }
  #moves { flex: none; max-height: 340px; }
  th, td { padding: 4px; font-size: 12px; }
}
)css";

}  // namespace cornerstone::review
