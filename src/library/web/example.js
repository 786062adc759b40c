// Plays either game against the engine. It knows no rule: all that it shows comes from `state` and `explain`.

/** @typedef {import('./types.js').State} State */

const element = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (document.getElementById(id));
const worker = new Worker('cornerstone.js');
/** @type {State} */
let state;
/** @type {string[]} */
let chosen = [];
let isBusy = false;

/**
 * Sends a command, and gives what follows the first word of the line that ends its reply.
 * @param {string} command
 * @param {string} word
 * @returns {Promise<string>}
 */
function ask(command, word) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({data: line}) => {
      if (line.startsWith(word + ' ')) resolve(line.slice(word.length + 1));
      if (line.startsWith('error ')) reject(new Error(line.slice(line.indexOf(': ') + 2)));
    };
    worker.postMessage(command);
  });
}

/** The moves that end on each square: the chosen man's, or those that need no man. */
const openMoves = () => state.moves.filter(({move}) => move.length === 2 || move.startsWith(chosen[0]));

function draw(men = state.men, last = state.last?.path ?? []) {
  const ranks = state.game === 'reversi' ? '12345678' : '87654321';
  element('board').className = state.game;
  element('board').replaceChildren(...[...ranks].flatMap(rank => [...'abcdefgh'].map(file => {
    const cell = document.createElement('button'), square = cell.id = cell.ariaLabel = file + rank;
    const open = isBusy ? [] : openMoves().map(({move}) => move.slice(-2));
    const lists = {...men, home: [...state.homes.white, ...state.homes.black], last, chosen, open};
    for (const [name, squares] of Object.entries(lists)) cell.classList.toggle(name, squares.includes(square));
    cell.onclick = () => act(() => click(square));
    return cell;
  })));
  element('score').textContent = `White ${state.score.white}, Black ${state.score.black}. ${state.opening ?? ''}`;
}

/** Reads the game again. With `moved`, a man is first shown on each square of his way. */
async function refresh(moved = false) {
  const mover = state?.turn;
  state = JSON.parse(await ask('state', 'state'));
  chosen = [];
  const {move = '', path = []} = moved && state.last || {};
  for (const square of move.length === 4 ? path.slice(0, -1) : []) {
    draw({...state.men, [mover]: state.men[mover].map(man => man === path.at(-1) ? square : man)});
    await new Promise(resolve => setTimeout(resolve, 180));
  }
  draw();
  element('text').textContent = state.text;
}

/** @param {string} square */
async function click(square) {
  const player = state.turn, wanted = openMoves().find(({move}) => move.endsWith(square));
  chosen = state.men[player].includes(square) ? [square] : [];
  if (!wanted) return;
  await ask(`move ${wanted.move}`, 'moved');
  await refresh(true);
  // The engine answers, and also makes the player's forced passes.
  while (!state.result && (state.turn !== player || state.moves[0].move === 'pass')) {
    await ask(`go level ${element('level').value} play`, 'bestmove');
    await refresh(true);
  }
}

async function hint() {
  /** @type {import('./types.js').Explanation} */
  const explanation = JSON.parse(await ask('explain', 'explain'));
  chosen = explanation.move.length === 2 ? [explanation.move] : explanation.path;
  element('text').textContent = explanation.text;
}

/**
 * Does one thing at a time, and shows what the engine refuses.
 * @param {() => Promise<unknown>} action
 */
async function act(action) {
  if (isBusy) return;
  isBusy = true;
  document.body.ariaBusy = 'true';
  await action().catch(error => element('text').textContent = error.message);
  isBusy = false;
  document.body.ariaBusy = 'false';
  if (state) draw();
}

const newGame = () => act(() => ask(`game ${element('game').value}`, 'game').then(() => refresh()));
element('game').onchange = element('new').onclick = newGame;
element('undo').onclick = () => act(() => ask('undo', 'undone').then(() => refresh()));
element('hint').onclick = () => act(hint);
newGame();
