// The engine's end of a client. It deals only in messages, so it may be in a worker.
import {Downloads} from './downloads.js';
import {startEngine} from './engine.js';
import {messageOf} from './error.js';

/**
 * @typedef {{locations: import('./locations.js').Locations, flags: string[], folder?: string, stallMs?: number}} Start
 * @typedef {{start?: Start, lines?: string, abort?: string}} ToHost
 * @typedef {{line: string} | {progress: import('./types.js').Progress} | {failure: string} | {ended: true}} FromHost
 */

/** @param {(message: FromHost) => void} post */
export function createHost(post) {
  /** @type {Downloads} */
  let downloads;
  /** @type {Promise<import('./types.js').Engine>} */
  let ready;
  return {
    /** @param {ToHost} message */
    postMessage({start, lines, abort}) {
      if (start) {
        downloads = new Downloads(start.locations, {...start, onProgress: progress => post({progress})});
        ready = startEngine({...start, onLine: line => post({line}), onEnd: () => post({ended: true})}, downloads);
      }
      if (abort) downloads.abort(abort);
      if (lines) ready.then(engine => engine.send(lines)).catch(error => post({failure: messageOf(error)}));
    },
    terminate: () => void ready.then(engine => engine.close(), () => {}),
  };
}
