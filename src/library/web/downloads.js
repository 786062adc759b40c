// Reads the package's files, from a server or under Node from the disk.
import {messageOf} from './error.js';
import {nodeFs} from './node.js';

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {RequestCache} cache
 * @returns {AsyncGenerator<Uint8Array>}
 */
async function* partsOf(url, signal, cache) {
  if (url.startsWith('file:')) return yield* (await nodeFs()).createReadStream(new URL(url), {signal});
  const response = await fetch(url, {signal, cache});
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
}

export class Downloads {
  /** @type {Map<string, AbortController>} */
  #underWay = new Map();
  /** @type {Set<string>} */
  #tried = new Set();

  /**
   * @param {import('./locations.js').Locations} locations
   * @param {import('./types.js').FileOptions} options
   */
  constructor(locations, {onProgress, stallMs = 15_000}) {
    this.locations = locations;
    this.onProgress = onProgress;
    this.stallMs = stallMs;
  }

  /**
   * Hands over each part as it comes, so that the whole is never held twice. An error names the cause.
   * @param {string} name
   * @param {(part: Uint8Array) => void} take
   */
  async read(name, take) {
    const {name: file, url, bytes} = this.locations[name], controller = new AbortController();
    // A file is asked for again only if it was bad, and the browser may have kept the bad one.
    const cache = this.#tried.has(name) ? 'reload' : 'default';
    this.#tried.add(name);
    this.#underWay.set(file, controller);
    let loaded = 0, timer;
    const goOn = () => {
      const progress = {file, loaded, total: Math.max(bytes, loaded)};
      queueMicrotask(() => this.onProgress?.(progress));  // after the lines that the engine has already written
      const stall = () => controller.abort(new Error(`nothing came for ${this.stallMs / 1000} seconds`));
      return setTimeout(stall, Math.min(this.stallMs, 2 ** 31 - 1));
    };
    try {
      timer = goOn();
      for await (const part of partsOf(url, controller.signal, cache)) {
        if (loaded === 0 && /^\s*</.test(new TextDecoder().decode(part.subarray(0, 256))))
          throw new Error('the server sent an HTML page in its place');
        take(part);
        loaded += part.length;
        clearTimeout(timer);
        timer = goOn();
      }
    } catch (error) {
      throw new Error(`${messageOf(controller.signal.reason ?? error)} (${url})`);
    } finally {
      clearTimeout(timer);
      controller.abort();
      this.#underWay.delete(file);
    }
  }

  /** @param {string} [file] all, if none is named */
  abort(file) {
    for (const [name, controller] of this.#underWay) {
      if (name === (file ?? name)) controller.abort(new Error('it was cancelled'));
    }
  }
}
