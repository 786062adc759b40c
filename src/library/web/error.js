/** What a command or a download fails with. */
export class EngineError extends Error {
  /**
   * @param {import('./types.js').ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = 'EngineError';
    this.code = code;
  }
}

/** @param {unknown} error */
export const messageOf = error => error instanceof Error ? error.message : String(error);
