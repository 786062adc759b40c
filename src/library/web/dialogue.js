// Pairs commands with their replies, which come in the same order.
import {EngineError} from './error.js';
import {createHost} from './host.js';

/**
 * @typedef {object} Call
 * @property {string} lines
 * @property {string} word that begins the last line of the reply
 * @property {(line: string) => void} [onInfo]
 * @property {(rest: string) => void} resolve
 * @property {(error: EngineError) => void} reject
 * @property {EngineError} [error]
 * @property {string} [awaitedFile]
 * @property {boolean} [isStopped]
 * @property {boolean} [isCancelled]
 * @property {Call} [next]
 */

// The engine holds 16 MiB of waiting commands. A character may take three bytes, and a line has an overhead.
const MOST_SENT = 4 << 20, LINE_OVERHEAD = 64;

/** @param {Call} call */
const weightOf = call => Math.min(call.lines.length, 1 << 20) + LINE_OVERHEAD;

export class Dialogue {
  // A linked list, from the call being answered, through the first that is not yet sent, to the last.
  /** @type {Call | undefined} */ #first;
  /** @type {Call | undefined} */ #unsent;
  /** @type {Call | undefined} */ #last;
  /** @type {EngineError | undefined} */ #end;
  #sentWeight = 0;
  #host;
  #onProgress;
  #onWarning;

  /**
   * @param {import('./host.js').Start} start
   * @param {import('./types.js').ClientOptions} options
   */
  constructor(start, {worker, onProgress, onWarning}) {
    this.#onProgress = onProgress;
    this.#onWarning = onWarning;
    if (!worker && typeof Worker === 'function' && !start.locations['module.wasm'].url.startsWith('file:'))
      worker = new Worker(new URL('./worker.js', import.meta.url), {type: 'module'});
    if (worker) {
      worker.onmessage = event => this.#receive(event.data);
      worker.onerror = ({message = 'it could not be loaded'}) =>
        this.close(new EngineError('bad-file', `the engine's worker failed: ${message}`));
    }
    this.#host = worker ?? createHost(message => this.#receive(message));
    this.#host.postMessage({start});
  }

  /**
   * Gives what follows the word. A command with no reply has no word, and is followed by `isready`.
   * @param {string} command
   * @param {string | null} word
   * @param {(line: string) => void} [onInfo]
   * @returns {Promise<string>}
   */
  ask(command, word, onInfo) {
    return new Promise((resolve, reject) => {
      if (this.#end) throw this.#end;
      if (/[\n\r]/.test(command)) throw new EngineError('bad-argument', 'an argument may not hold a line break');
      const call = {lines: word ? command : `${command}\nisready`, word: word ?? 'readyok', onInfo, resolve, reject};
      if (this.#first && this.#last) this.#last.next = call;
      this.#last = call;
      this.#first ??= call;
      if (!this.#unsent) queueMicrotask(() => this.#send());
      this.#unsent ??= call;
    });
  }

  /** @param {boolean} cancels */
  stop(cancels) {
    if (this.#end) return;
    for (let call = this.#first; call; call = call.next) {
      call.isStopped = true;
      call.isCancelled ||= cancels;
    }
    this.#host.postMessage({lines: 'stop', abort: cancels ? this.#first?.awaitedFile : undefined});
  }

  close(error = new EngineError('stopped', 'the engine has been closed')) {
    this.#end ??= error;
    this.#host.terminate();
    for (let call = this.#first; call; call = call.next) call.reject(call.error ?? error);
    this.#first = this.#unsent = this.#last = undefined;
  }

  #send() {
    const batch = [];
    for (; this.#unsent && this.#sentWeight < MOST_SENT; this.#unsent = this.#unsent.next) {
      this.#sentWeight += weightOf(this.#unsent);
      batch.push(this.#unsent.lines + (this.#unsent.isStopped ? '\nstop' : ''));
    }
    if (batch.length > 0) this.#host.postMessage({lines: batch.join('\n')});
  }

  /** @param {import('./host.js').FromHost} message */
  #receive(message) {
    const call = this.#first;
    if (!call) return;
    if ('line' in message) return this.#read(call, message.line);
    if ('failure' in message) return this.close(new EngineError('bad-file', message.failure));
    if ('ended' in message) return this.close();
    call.awaitedFile = message.progress.file;
    if (call.isCancelled) this.#host.postMessage({abort: call.awaitedFile});
    this.#onProgress?.(message.progress);
  }

  /**
   * @param {Call} call
   * @param {string} line
   */
  #read(call, line) {
    const [, warning] = /^info string warning: (.*)/s.exec(line) ?? [];
    if (warning) return queueMicrotask(() => this.#onWarning?.(warning));
    const error = /^error ([a-z-]+): (.*)/s.exec(line);
    if (error) {
      call.error = call.isCancelled && error[1] === 'bad-file' ? new EngineError('stopped', 'the call was cancelled')
        : new EngineError(/** @type {import('./types.js').ErrorCode} */ (error[1]), error[2]);
    }
    // These two words come even after an error.
    const isLast = error ? call.word !== 'bestmove' && call.word !== 'readyok' : `${line} `.startsWith(`${call.word} `);
    if (!isLast) return void (error || queueMicrotask(() => call.onInfo?.(line)));
    this.#first = call.next;
    this.#sentWeight -= weightOf(call);
    if (this.#sentWeight < MOST_SENT / 2) this.#send();
    if (call.error) call.reject(call.error);
    else call.resolve(line.slice(call.word.length + 1));
  }
}
