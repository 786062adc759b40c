// Runs one instance of the WebAssembly module: gives its threads their turns, and fetches its nets and books.
import createModule from './module.js';

/** @typedef {import('./module.js').Module} Module */

/**
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
async function readPackageFile(name) {
  const url = new URL(name, import.meta.url);
  if (url.protocol === 'file:') return (await import('node:fs/promises')).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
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

  static async load() {
    return new Runtime(await createModule());
  }

  /** @param {Module} module */
  constructor(module) {
    this.module = module;
    module.fetchFile = async (name, download) => {
      try {
        const bytes = await readPackageFile(name);
        // Making room may grow the memory, which replaces the view of it.
        const room = module._room_for_file(download, bytes.length);
        module.HEAPU8.set(bytes, room);
      } catch (error) {
        this.withText(error instanceof Error ? error.message : String(error), cause => module._fetch_has_failed(download, cause));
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
