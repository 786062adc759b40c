// The protocol's commands as calls, which types.d.ts describes.
import {Dialogue} from './dialogue.js';
import {EngineError} from './error.js';
import {locate} from './locations.js';

/** @typedef {import('./types.js').SearchResult} SearchResult */

/** @param {string} text */
const wordsOf = text => text.split(' ').filter(word => word !== '');

/**
 * Such as " depth 8 wld", from `{depth: 8, wld: true}`.
 * @param {object} settings
 */
const asWords = settings => Object.entries(settings).filter(([, value]) => value !== undefined && value !== false)
  .map(([name, value]) => value === true ? ` ${name}` : ` ${name} ${[value].flat().join(' ')}`).join('');

/**
 * What is known once an `info` line is added. A new pass starts afresh.
 * @param {SearchResult} known
 * @param {string} line
 * @returns {SearchResult}
 */
function withInfo(known, line) {
  const [, name, value] = /^info string (exact|confidence|result) (\S+)/.exec(line) ?? [];
  if (name) return {...known, [name]: name === 'result' ? value : Number(value)};
  if (!line.startsWith('info depth') || / multipv (?!1 )/.test(line)) return known;
  const numberAfter = (/** @type {string} */ word) => {
    const found = new RegExp(` ${word} (-?\\d+)`).exec(line);
    return found && Number(found[1]);
  };
  const moves = wordsOf(line.slice(line.indexOf(' pv ') + 4));
  return {...NOTHING_KNOWN, move: moves[0], line: moves, depth: numberAfter('depth') ?? 0,
    nodes: numberAfter('nodes') ?? 0, score: numberAfter('cp'), mate: numberAfter('mate'),
    bound: line.includes(' lowerbound') ? 'lower' : line.includes(' upperbound') ? 'upper' : null};
}

/** @type {SearchResult} */
const NOTHING_KNOWN = {
  move: null, line: [], depth: 0, nodes: 0, score: null, mate: null, bound: null,
  exact: null, confidence: null, result: null,
};

/** @type {typeof import('./types.js').createClient} */
export async function createClient(options = {}) {
  const {flags = [], folder, stallMs} = options;
  const dialogue = new Dialogue({locations: locate(options), flags, folder, stallMs}, options);
  const ask = dialogue.ask.bind(dialogue);
  const askJson = async (/** @type {string} */ word, rest = '', /** @type {(line: string) => void} */ onInfo = () => {}) =>
    JSON.parse(await ask(word + rest, word, onInfo));
  await ask('isready', 'readyok');
  return {
    newGame: async game => void await (game ? ask(`game ${game}`, 'game') : ask('ucinewgame', null)),
    rules: (settings = '') => ask(`rules ${settings}`, 'rules'),
    async setOption(/** @type {string} */ name, /** @type {unknown} */ value = '') {
      await ask(`setoption name ${name} value ${value}`, null);
    },
    async position({fen, moves = []} = {}) {
      await ask(`position ${fen === undefined ? 'startpos' : `fen ${fen}`} moves ${moves.join(' ')}`, null);
    },
    move: async (...moves) => wordsOf(await ask(`move ${moves.join(' ')}`, 'moved')),
    undo: async plies => wordsOf(await ask(`undo ${plies ?? ''}`, 'undone')),
    redo: async () => wordsOf(await ask('redo', 'redone')),
    state: () => askJson('state'),
    async book() {
      const pairs = (await ask('book', 'book')).matchAll(/(\S+) (\S+)/g);
      return [...pairs].map(([, move, score]) => ({move, score: Number(score)}));
    },
    async go({onInfo, ...settings} = {}) {
      if ('infinite' in settings || 'ponder' in settings)
        throw new EngineError('bad-argument', 'calls wait their turn, so give depth 100 and stop the search');
      let known = NOTHING_KNOWN;
      const [move] = wordsOf(await ask(`go${asWords(settings)}`, 'bestmove', line => {
        const before = known;
        known = withInfo(known, line);
        if (known !== before) onInfo?.(known);
      }));
      return {...known, move: move === '(none)' ? null : move};
    },
    explain: ({move = '', ...limits} = {}) => askJson('explain', ` ${move}${asWords(limits)}`),
    values: (limits = {}) => askJson('values', asWords(limits)),
    eval: async () => Number(await ask('eval', 'eval')),
    review: ({onProgress, ...settings} = {}) => askJson('review', asWords(settings), line => {
      const [, done, total] = /^info string reviewed (\d+) of (\d+)/.exec(line) ?? [];
      if (done) onProgress?.(Number(done), Number(total));
    }),
    import: async text => Number(await ask(`import ${JSON.stringify(text)}`, 'imported')),
    export: (form = 'pgn') => askJson('export', ` ${form}`),
    stop: () => dialogue.stop(false),
    cancel: () => dialogue.stop(true),
    close: () => dialogue.close(),
  };
}
