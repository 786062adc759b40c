// An engine on this thread, through the C interface.
import {nodeFs} from './node.js';
import {Runtime} from './runtime.js';

// As in cornerstone.h.
const OK = 0, ENDED = 2, FAILED = 3;

/**
 * A list that ends in a null pointer.
 * @param {import('./module.js').Module} module
 * @param {string[]} words
 */
function listOf(module, words) {
  const pointers = [...words.map(word => module.stringToNewUTF8(word)), 0];
  const list = module._malloc(4 * pointers.length);
  module.HEAPU32.set(pointers, list / 4);
  return list;
}

/**
 * @param {import('./types.js').EngineOptions} options
 * @param {import('./downloads.js').Downloads} downloads
 * @returns {Promise<import('./types.js').Engine>}
 */
export async function startEngine({onLine, onEnd, flags = [], folder}, downloads) {
  const runtime = await Runtime.load(downloads, folder === undefined ? undefined : await nodeFs());
  const {module} = runtime;
  if (folder !== undefined) {
    module.NODEFS.staticInit();
    module.FS.mkdir('/folder');
    module.FS.mount(module.NODEFS, {root: folder}, '/folder');
    module.FS.chdir('/folder');
  }
  const engine = module._cornerstone_create(listOf(module, folder === undefined ? ['--no-files', ...flags] : flags));
  if (engine === 0) throw new Error('there is no memory for the engine');
  const line = module._malloc(4);

  runtime.afterSlice = () => {
    while (!runtime.isClosed) {
      const status = module._cornerstone_receive(engine, line, 0);
      if (status === OK) {
        onLine(module.UTF8ToString(module.HEAPU32[line / 4]));
        continue;
      }
      if (status !== ENDED) return;
      runtime.isClosed = true;
      onEnd?.();
    }
  };
  /** @param {number} lines */
  const send = lines => {
    runtime.wake();
    return module._cornerstone_send(engine, lines);
  };
  runtime.wake();
  return {
    send(lines) {
      // The engine would take a zero for the end of the text.
      const status = runtime.withText(String(lines).replaceAll('\0', '\\x00'), send);
      if (status === FAILED) throw new RangeError('over 16 MiB of commands are waiting');
    },
    end: () => void send(0),
    close() {
      runtime.isClosed = true;
      downloads.onProgress = undefined;
      downloads.abort();
    },
  };
}
