// The example's board. It knows no rule: all that it shows comes from a `state`.

/**
 * @typedef {import('./types.js').State} State
 * @typedef {object} Marks
 * @property {Record<import('./types.js').Side, string[]>} [men] in place of the state's
 * @property {string[]} [chosen]
 * @property {string[]} [open]
 */

/** @type {Record<string, number>} */
const STEPS = {ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8};

/**
 * Gives the function that draws it. The buttons are made once, so the keyboard keeps its place.
 * @param {HTMLElement} board
 * @param {(square: string) => void} onClick
 */
export function createBoard(board, onClick) {
  const cells = Array.from({length: 64}, (_, index) => {
    const cell = board.appendChild(document.createElement('button'));
    cell.tabIndex = index === 0 ? 0 : -1;
    cell.onclick = () => onClick(cell.id);
    cell.onfocus = () => cells.forEach(other => other.tabIndex = other === cell ? 0 : -1);
    cell.onkeydown = event => {
      if (!(event.key in STEPS)) return;
      event.preventDefault();
      cells[index + STEPS[event.key]]?.focus();
    };
    return cell;
  });

  return (/** @type {State} */ state, /** @type {Marks} */ {men = state.men, chosen = [], open = []} = {}) => {
    const ranks = state.game === 'reversi' ? '12345678' : '87654321';
    const lists = {...men, chosen, open, last: state.last?.path ?? [], home: Object.values(state.homes).flat()};
    board.className = state.game;
    cells.forEach((cell, index) => {
      cell.id = 'abcdefgh'[index % 8] + ranks[index >> 3];
      const names = Object.entries(lists).filter(([, squares]) => squares.includes(cell.id)).map(([name]) => name);
      cell.className = names.join(' ');
      cell.ariaLabel = [cell.id, ...names].join(', ');
    });
  };
}
