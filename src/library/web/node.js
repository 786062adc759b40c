/**
 * The name is hidden from bundlers, which would try to put the module in a page.
 * @returns {Promise<typeof import('node:fs')>}
 */
export const nodeFs = (name = 'node:fs') => import(/* webpackIgnore: true */ /* @vite-ignore */ name);
