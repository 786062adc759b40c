// Plays either game against the engine.
import {createBoard} from './example-board.js';
import {createClient} from './index.js';

/**
 * @typedef {import('./types.js').Client} Client
 * @typedef {import('./types.js').State} State
 * @typedef {import('./types.js').Side} Side
 * @typedef {(engine: Client, signal: AbortSignal) => Promise<void>} Task
 */

const STORAGE_KEY = 'cornerstone-example', HOP_MS = 180, PASS_MS = 1200;
const element = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (document.getElementById(id));
const draw = createBoard(element('board'), click);

/** @type {Client | undefined} */ let client;
/** @type {State | undefined} */ let state;
/** @type {Side} */ let visitor = 'white';
/** @type {string[]} */ let chosen = [];
let tasks = Promise.resolve(), latest = new AbortController(), isBusy = true;

/** Ends early if the task is replaced. */
const pause = (/** @type {number} */ ms, /** @type {AbortSignal} */ signal) => new Promise(resolve => {
  setTimeout(resolve, signal.aborted ? 0 : ms);
  signal.addEventListener('abort', resolve);
});

/** The visitor's moves: the chosen man's, or those that need no man. */
const openMoves = () => isBusy || state?.turn !== visitor ? []
  : state.moves.filter(({move}) => move.length === 2 || move.startsWith(chosen[0]));

function show() {
  document.body.ariaBusy = String(isBusy);
  if (!state) return;
  draw(state, {chosen, open: openMoves().map(({move}) => move.slice(-2))});
  element('you').textContent = `You play ${visitor === 'white' ? 'White' : 'Black'}.`;
  element('score').textContent = `White ${state.score.white}, Black ${state.score.black}. ${state.opening ?? ''}`;
}

function save(/** @type {string} */ record) {
  const [order, level] = [element('order').value, element('level').value];
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({record, visitor, order, level}));
  } catch {
    // A browser may forbid storage. The game then lasts as long as the page.
  }
}

/** Reads the game, saves it and shows it. */
async function refresh(/** @type {Client} */ engine) {
  const [now, record] = await Promise.all([engine.state(), engine.export()]);
  save(record);
  [state, chosen] = [now, []];
  element('text').textContent = now.text;
  show();
  return now;
}

/**
 * A man is shown on each square of his way.
 * @param {Client} engine
 * @param {AbortSignal} signal
 * @param {string} move
 */
async function play(engine, signal, move) {
  const before = await engine.state();
  await engine.move(move);
  const after = await refresh(engine), path = after.last?.path ?? [];
  for (const square of move.length === 4 ? path.slice(0, -1) : []) {
    draw(after, {men: {...after.men, [before.turn]: before.men[before.turn].map(man => man === path[0] ? square : man)}});
    await pause(HOP_MS, signal);
  }
  show();
}

const hasChoice = (/** @type {State} */ now) => now.turn === visitor && now.moves.some(({move}) => move !== 'pass');

/** @type {Task} Plays until the visitor has a choice. */
async function playOn(engine, signal) {
  while (state && !state.result && !hasChoice(state) && !signal.aborted) {
    const level = /** @type {import('./types.js').Level} */ (element('level').value);
    const mustPass = state.moves[0].move === 'pass';
    element('text').textContent = !mustPass ? 'The engine is thinking…'
      : state.turn === visitor ? 'You have no move, and must pass.' : 'The engine has no move, and must pass.';
    const move = mustPass ? await pause(PASS_MS, signal).then(() => 'pass') : (await engine.go({level})).move;
    if (move && !signal.aborted) await play(engine, signal, move);
  }
}

/**
 * The choices are read at once, since a saved game that is still loading would put its own in their place.
 * @returns {Task}
 */
function newGame() {
  const [game, order] = [element('game').value, element('order').value];
  return async (engine, signal) => {
    await engine.newGame(/** @type {import('./types.js').Game} */ (game));
    const {turn} = await engine.state();
    visitor = (turn === 'white') === (order === 'first') ? 'white' : 'black';
    if (!signal.aborted) [element('game').value, element('order').value] = [game, order];
    await refresh(engine);
  };
}

/** @type {Task} Goes back to the visitor's last choice, if there was one. */
async function undo(engine) {
  let now = await engine.state();
  const {history} = now;
  while (now.history.length > 0) {
    await engine.undo(1);
    now = await engine.state();
    if (hasChoice(now)) return void await refresh(engine);
  }
  if (history.length > 0) await engine.move(...history);
}

/** @type {Task} */
async function hint(engine, signal) {
  element('text').textContent = 'Looking for a hint…';
  const {move, path, text} = await engine.explain();
  if (signal.aborted) return;
  chosen = move.length === 2 ? [move] : path;
  element('text').textContent = text;
}

/** @type {Task} Takes up the saved game, or else begins one. */
async function resume(engine, signal) {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '');
    await engine.import(saved.record);
    ({visitor, order: element('order').value, level: element('level').value} = saved);
    const {game} = await refresh(engine);
    if (!signal.aborted) element('game').value = game;
  } catch {
    await newGame()(engine, signal);
  }
}

function onProgress(/** @type {import('./types.js').Progress} */ {loaded, total}) {
  Object.assign(element('progress'), {value: loaded / total, hidden: loaded === total});
}

/** Cuts short whatever is going on, does the task, and lets the engine reply. */
function act(/** @type {Task} */ task) {
  latest.abort();
  client?.cancel();
  const {signal} = latest = new AbortController();
  isBusy = element('retry').hidden = true;
  show();
  tasks = tasks.then(async () => {
    try {
      if (!client) await resume(client = await createClient({reversiNet: 'small', onProgress}), signal);
      await task(client, signal);
      await playOn(client, signal);
    } catch (error) {
      if (signal.aborted) return;
      element('text').textContent = `Sorry: ${/** @type {Error} */ (error).message}.`;
      element('retry').hidden = false;
      element('retry').onclick = () => act(task === hint ? hint : async () => {});
    }
    if (signal.aborted) return;
    isBusy = false;
    element('progress').hidden = true;
    show();
  });
}

function click(/** @type {string} */ square) {
  if (isBusy || state?.turn !== visitor) return;
  const wanted = openMoves().find(({move}) => move.endsWith(square));
  if (wanted) return act((engine, signal) => play(engine, signal, wanted.move));
  chosen = state.men[visitor].includes(square) && state.game === 'ugolki' ? [square] : [];
  show();
}

element('game').onchange = element('order').onchange = element('new').onclick = () => act(newGame());
element('undo').onclick = () => act(undo);
element('hint').onclick = () => isBusy || !state || !hasChoice(state) || act(hint);
element('level').onchange = () => void client?.export().then(save);
act(async () => {});
