// Where the package's files are.
import {EngineError} from './error.js';
import {files} from './files.js';

/** @typedef {Record<string, {name: string, url: string, bytes: number}>} Locations */

/**
 * By the names that the engine asks for. It is plain data, so that a page can hand it to a worker.
 * @param {import('./types.js').FileOptions} options
 * @returns {Locations}
 */
export function locate({baseUrl, reversiNet = 'full'}) {
  if (reversiNet !== 'full' && reversiNet !== 'small')
    throw new EngineError('bad-argument', `reversiNet must be 'full' or 'small', not '${reversiNet}'`);
  /** @type {Locations} */
  const locations = {};
  try {
    const folder = baseUrl === undefined ? null : folderAt(baseUrl);
    for (const [name, {bytes, url}] of Object.entries(files))
      locations[name] = {name, bytes, url: String(folder ? new URL(name, folder) : url())};
  } catch {
    throw new EngineError('bad-argument', 'cannot tell where the engine\'s files are; give their full address as baseUrl');
  }
  if (reversiNet === 'small') {
    locations['nets/reversi.weights'] = locations['nets/reversi-small.weights'];
    locations['books/reversi.book'] = locations['books/reversi-small.book'];
  }
  return locations;
}

/** @param {string | URL} address */
function folderAt(address) {
  // A blob's own address is no base for others.
  const here = globalThis.location;
  const url = new URL(address, here?.protocol === 'blob:' ? here.origin : here?.href);
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return url;
}
