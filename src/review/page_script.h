// The script of the analysis page. It draws what the table's rows hold, and writes text only as text.
#pragma once

#include <string_view>

namespace cornerstone::review {

constexpr std::string_view kPageScript = R"js(
'use strict';
const byId = id => document.getElementById(id);
const rows = [...document.querySelectorAll('tbody tr')];
const last = rows.length - 1;
const isMistake = row => row.matches('.mistake, .blunder');
const board = byId('board');
const graph = byId('graph');
let current = 0;

/** @param {Element} parent @param {string} name @param {object} attributes @returns {Element} */
function draw(parent, name, attributes, text = '') {
  const shape = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

// The ranks are listed from the top down.
const centreOf = square => [square % 8 + .5, board.dataset.ranks.indexOf((square >> 3) + 1) + .5];
const squaresIn = list => list ? list.split(' ').map(Number) : [];

/** @param {number} square @param {number} r @param {string} kind */
function drawCircle(square, r, kind) {
  const [cx, cy] = centreOf(square);
  draw(board, 'circle', {cx, cy, r, class: kind});
}

// A piece that is placed has a route of one square, and a pass has none.
/** @param {number[]} route @param {number[]} flipped @param {string} kind */
function drawMove(route, flipped, kind) {
  if (route.length === 0) return;
  if (route.length > 1) {
    draw(board, 'polyline', {points: route.map(centreOf).join(' '), class: kind});
    drawCircle(route[0], .09, kind + ' dot');
  }
  for (const square of flipped) drawCircle(square, .06, kind + ' dot');
  drawCircle(route[route.length - 1], .43, kind);
}

const valuesIn = step => step.values ? step.values.split(',').map(value => {
  const [move, score, ...route] = value.split(' ');
  return {move, score, route: route.map(Number)};
}) : [];

/** @param {number} square @param {string} score @param {string} kind */
function drawValue(square, score, kind) {
  const [x, y] = centreOf(square);
  const text = score.includes('.') ? score[0] + Math.abs(score).toFixed(1) : score;
  draw(board, 'text', {x, y, class: kind}, text);
}

/**
 * The ring on a better move holds that move's own value. The other values are listed best first, so a square
 * that several moves reach shows the best of them.
 * @param {DOMStringMap} step
 */
function drawValues(step) {
  const shown = new Set(squaresIn(step.better).slice(-1));
  for (const square of shown) drawValue(square, step.worth, 'value worth');
  const values = valuesIn(step);
  for (const {score, route} of values) {
    if (shown.has(route.at(-1))) continue;
    shown.add(route.at(-1));
    drawValue(route.at(-1), score, score === values[0].score ? 'value top' : 'value');
  }
}

/** @param {DOMStringMap} step */
function listValues(step) {
  byId('choice').hidden = !step.line;
  byId('values').replaceChildren(...valuesIn(step).map(({move, score, route}) => {
    const item = document.createElement('li');
    item.textContent = `${move} ${score}`;
    item.onmouseenter = item.onclick = () => { drawBoard(step); drawMove(route, [], 'chosen'); };
    item.onmouseleave = () => drawBoard(step);
    return item;
  }));
}

/** @param {DOMStringMap} step */
function drawBoard(step) {
  board.replaceChildren();
  for (let square = 0; square < 64; ++square) {
    const [x, y] = centreOf(square);
    const file = square % 8, rank = square >> 3;
    const box = {x: x - .5, y: y - .5, width: 1, height: 1};
    draw(board, 'rect', {...box, class: (file + rank) % 2 ? 'square' : 'square dark'});
    if (/[wb]/.test(board.dataset.homes.charAt(square))) draw(board, 'rect', {...box, class: 'home'});
    if (step.cells[square] !== '.') drawCircle(square, .38, 'man ' + step.cells[square]);
    if (file === 0) draw(board, 'text', {x: -.24, y}, rank + 1);
    if (rank === 0) draw(board, 'text', {x, y: 8.24}, 'abcdefgh'[file]);
  }
  drawMove(squaresIn(step.better), [], 'better');
  drawMove(squaresIn(step.played), squaresIn(step.flipped), 'played');
  drawValues(step);
}

const {width, height} = graph.viewBox.baseVal;
const margin = 8;
const xOf = index => margin + (width - 2 * margin) * index / Math.max(last, 1);
// A mate lies far beyond every estimate: it goes to the edge, and does not set the scale.
const leads = rows.map(row => row.dataset.lead / 100);
const largest = leads.map(Math.abs).filter(lead => lead <= 200).reduce((a, b) => Math.max(a, b), 0);
const range = Math.max(4, 2 * Math.ceil(largest / 2));
const yOf = lead => height / 2 - (height / 2 - margin) * Math.max(-1, Math.min(1, lead / range));

/** @returns {Element} the cursor */
function drawGraph() {
  const curve = leads.map((lead, index) => [xOf(index), yOf(lead)]);
  const outline = [[0, height], [0, curve[0][1]], ...curve, [width, curve[last][1]], [width, height]];
  draw(graph, 'polygon', {points: outline.join(' '), class: 'white-share'});
  draw(graph, 'line', {x1: 0, x2: width, y1: height / 2, y2: height / 2, class: 'level'});
  draw(graph, 'text', {x: 14, y: 22, class: 'white-lead'}, `${graph.dataset.white} +${range}`);
  draw(graph, 'text', {x: 14, y: height - 9, class: 'black-lead'}, `${graph.dataset.black} +${range}`);
  rows.forEach((row, index) => {
    const [cx, cy] = curve[index];
    if (isMistake(row)) draw(graph, 'circle', {cx, cy, r: 3.5, class: row.className});
  });
  return draw(graph, 'line', {y1: 0, y2: height, class: 'cursor'});
}

const cursor = drawGraph();
const previousMistake = () => rows.findLastIndex((row, index) => index < current && isMistake(row));
const nextMistake = () => rows.findIndex((row, index) => index > current && isMistake(row));

// Scrolls the table alone: on a small screen the board must stay in view.
/** @param {HTMLTableRowElement} row */
function reveal(row) {
  const list = byId('moves');
  list.scrollTop = Math.max(Math.min(list.scrollTop, row.offsetTop - 2 * row.offsetHeight),
                            row.offsetTop + 2 * row.offsetHeight - list.clientHeight);
}

/** @param {number} index */
function show(index) {
  rows[current].removeAttribute('aria-current');
  current = Math.max(0, Math.min(last, index));
  const row = rows[current], step = row.dataset;
  row.setAttribute('aria-current', 'step');
  reveal(row);
  drawBoard(step);
  listValues(step);
  for (const end of ['x1', 'x2']) cursor.setAttribute(end, xOf(current));
  const [ply, side, move] = [...row.cells].map(cell => cell.textContent);
  byId('step').textContent = current === 0 ? side : `${ply}. ${side}: ${row.matches('.unplayed') ? '…' : move}`;
  byId('step').className = row.className;
  for (const id of ['sentence', 'hint', 'ending', 'line', 'comment', 'white', 'black'])
    byId(id).textContent = step[id];
  byId('first').disabled = byId('previous').disabled = current === 0;
  byId('last').disabled = byId('next').disabled = current === last;
  byId('earlier').disabled = previousMistake() < 0;
  byId('mistake').disabled = nextMistake() < 0;
  history.replaceState(null, '', `#${current}`);
}

const targets = {
  first: () => 0, previous: () => current - 1, next: () => current + 1, last: () => last,
  earlier: previousMistake, mistake: nextMistake,
};
const keys = {Home: targets.first, ArrowLeft: targets.previous, ArrowRight: targets.next, End: targets.last};
const shareAcross = (event, element) => {
  const box = element.getBoundingClientRect();
  return (event.clientX - box.left) / box.width;
};

for (const [id, target] of Object.entries(targets)) byId(id).onclick = () => show(target());
rows.forEach((row, index) => { row.onclick = () => show(index); });
board.onclick = event => show(current + (shareAcross(event, board) < 1 / 3 ? -1 : 1));
graph.onclick = event => {
  show(Math.round((shareAcross(event, graph) * width - margin) / (width - 2 * margin) * last));
};
document.onkeydown = event => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(keys[event.key]());
};
window.onhashchange = () => show(parseInt(location.hash.slice(1), 10) || 0);
window.onhashchange();
)js";

}  // namespace cornerstone::review
