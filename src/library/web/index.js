// The package's interface, which types.d.ts describes.
import {Downloads} from './downloads.js';
import {startEngine} from './engine.js';
import {locate} from './locations.js';
import {Runtime} from './runtime.js';

export {createClient} from './client.js';
export {EngineError} from './error.js';

/** @type {typeof import('./types.js').createEngine} */
export const createEngine = async options => startEngine(options, new Downloads(locate(options), options));

/** @type {typeof import('./types.js').bench} */
export async function bench() {
  const runtime = await Runtime.load(new Downloads(locate({}), {}));
  return new Promise(resolve => {
    let report = '';
    runtime.module.onBench = text => text === null ? resolve(report) : void (report += text);
    runtime.module._start_bench();
    runtime.wake();
  });
}
