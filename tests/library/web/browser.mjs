// Runs a function in Chromium.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {json} from 'node:stream/consumers';

import {serve} from './server.mjs';

// Gives what `work` returns, and the paths that were asked for. `helpers` are functions that it may call.
export async function inBrowser(context, {folder = process.env.PACKAGE, handlers, helpers = []}, work, ...values) {
  const page = `<body><script>${helpers.join('\n')}
    (${work})(...${JSON.stringify(values)}).then(result => ({result}), error => ({error: String(error)}))
      .then(outcome => fetch('/outcome', {method: 'POST', body: JSON.stringify(outcome)}));</script>`;
  let finish;
  const outcome = new Promise(resolve => finish = resolve);
  const {url, requests} = await serve(context, folder, {
    ...handlers,
    '/': [response => response.end(page)],
    '/outcome': [(response, content, request) => finish(json(request))],
  });

  const profile = mkdtempSync(join(tmpdir(), 'cornerstone-'));
  const browser = spawn('chromium', [
    '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync', `--user-data-dir=${profile}`,
    ...process.getuid?.() === 0 ? ['--no-sandbox'] : [],  // it does not start as root otherwise
    url,
  ], {stdio: 'ignore', detached: true});
  context.after(async () => {
    process.kill(-browser.pid, 'SIGKILL');  // its helpers too, which would go on writing to the profile
    await once(browser, 'exit');
    rmSync(profile, {recursive: true, force: true, maxRetries: 10});
  });
  const {result, error} = await outcome;
  if (error) throw new Error(`in the page: ${error}`);
  return {result, requests};
}
