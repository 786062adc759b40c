// The HTML of the analysis page, with a named field for each part that varies.
#pragma once

#include <string_view>

namespace cornerstone::review {

constexpr std::string_view kPageFrame = R"(<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>{style}{colours}</style>
</head>
<body>
<header><h1>{title}</h1><p>{facts}</p></header>
<main>
<section id="left">
<svg id="board" viewBox="-0.45 -0.15 8.6 8.6" role="img" aria-label="{board}"
     data-ranks="{ranks}" data-homes="{homes}"></svg>
<nav>
<button id="first" title="{start}" aria-label="{start}">|&lt;</button>
<button id="previous" title="{previous}" aria-label="{previous}">&lt;</button>
<button id="next" title="{next}" aria-label="{next}">&gt;</button>
<button id="last" title="{end}" aria-label="{end}">&gt;|</button>
<button id="earlier">{previous_mistake}</button>
<button id="mistake">{next_mistake}</button>
</nav>
<div id="choice"><p id="line"></p><ul id="values"></ul></div>
</section>
<section id="right">
<ul id="players">
{players}</ul>
<svg id="graph" viewBox="0 0 640 130" role="img" aria-label="{graph}" data-white="{white}" data-black="{black}"></svg>
<div id="note" aria-live="polite"><h2 id="step"></h2><p id="sentence"></p><p id="hint"></p>
<p id="ending"></p><p id="comment"></p></div>
<div id="moves"><table>
<thead><tr>{headings}</tr></thead>
<tbody>
{rows}</tbody>
</table></div>
<p id="legend">{legend}</p>
</section>
</main>
<script>{script}</script>
</body>
</html>
)";

}  // namespace cornerstone::review
