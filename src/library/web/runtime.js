// Runs one instance of the WebAssembly module: gives its threads their turns, and fetches its nets and books.
import {EngineError, messageOf} from './error.js';
import createModule from './module.js';

/** @typedef {import('./module.js').Module} Module */
/** @typedef {import('./downloads.js').Downloads} Downloads */

/**
 * By address. Engines share their code.
 * @type {Map<string, WebAssembly.Module>}
 */
const compiled = new Map();

/** @param {Downloads} downloads */
async function codeFrom(downloads) {
  const {url} = downloads.locations['module.wasm'];
  /** @type {BlobPart[]} */
  const parts = [];
  let code = compiled.get(url);
  if (!code) {
    await downloads.read('module.wasm', part => parts.push(part.slice()));
    code = await WebAssembly.compile(await new Blob(parts).arrayBuffer());
    compiled.set(url, code);
  }
  return code;
}

/**
 * Lets waiting messages in first. A browser would delay a timer by 4 ms.
 * @param {() => void} task
 */
function soon(task) {
  if (typeof setImmediate === 'function') return void setImmediate(task);
  const channel = new MessageChannel();
  channel.port1.onmessage = () => {
    channel.port1.close();
    task();
  };
  channel.port2.postMessage(null);
}

export class Runtime {
  /** Called after each slice of work. */
  afterSlice = () => {};
  isClosed = false;
  #isDue = false;

  /**
   * @param {Downloads} downloads
   * @param {typeof import('node:fs')} [fs] for an engine that has a folder
   */
  static async load(downloads, fs) {
    try {
      const code = await codeFrom(downloads);
      /** @type {Module} */
      const module = await new Promise((resolve, reject) => createModule({
        fs,
        instantiateWasm: (imports, receive) => void WebAssembly.instantiate(code, imports).then(receive).catch(reject),
      }).then(resolve, reject));
      return new Runtime(module, downloads);
    } catch (error) {
      throw new EngineError('bad-file', `cannot load module.wasm: ${messageOf(error)}`);
    }
  }

  /**
   * @param {Module} module
   * @param {Downloads} downloads
   */
  constructor(module, downloads) {
    this.module = module;
    module.fetchFile = async (name, download) => {
      try {
        await downloads.read(name, part => {
          // Making room may grow the memory, which replaces the view of it.
          const room = module._room_for_part(download, part.length, downloads.locations[name].bytes);
          if (room === 0) throw new Error('there is no room for it');
          module.HEAPU8.set(part, room);
        });
        module._end_fetch(download, 0);
      } catch (error) {
        this.withText(messageOf(error), cause => module._end_fetch(download, cause));
      }
      this.wake();
    };
  }

  /**
   * @template Result
   * @param {string} text
   * @param {(pointer: number) => Result} use
   */
  withText(text, use) {
    const pointer = this.module.stringToNewUTF8(text);
    const result = use(pointer);
    this.module._free(pointer);
    return result;
  }

  /** Call it when a thread may have something to do. */
  wake() {
    if (this.#isDue) return;
    this.#isDue = true;
    soon(() => {
      this.#isDue = false;
      if (this.isClosed) return;
      this.module._run_threads();
      if (this.module._has_runnable_thread()) this.wake();
      this.afterSlice();
    });
  }
}
