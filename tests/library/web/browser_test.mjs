// The example page and the bare worker in Chromium, from a server that sends no special header.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import {basename, extname, join} from 'node:path';
import {text} from 'node:stream/consumers';
import {test} from 'node:test';

// These two run in the page.
async function playExample(game, clicks) {
  const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), {src: 'example.html'}));
  await new Promise(resolve => frame.onload = resolve);
  const page = frame.contentDocument, seen = [];
  const look = async () => {
    while (page.body.ariaBusy !== 'false') await new Promise(resolve => setTimeout(resolve, 10));
    seen.push(['.white', '.black', '.open'].map(kind => page.querySelectorAll(kind).length).join(' '));
  };
  await look();
  page.getElementById('level').value = 'expert';
  page.getElementById('game').value = game;
  for (const id of ['new', ...clicks]) {
    page.getElementById(id).click();
    await look();
  }
  return {seen: seen.slice(1), text: page.getElementById('text').textContent};
}

function stopSearch() {
  const worker = new Worker('cornerstone.js');
  worker.postMessage('go infinite');
  return new Promise(resolve => worker.onmessage = ({data}) => {
    if (data.startsWith('info depth 15')) worker.postMessage('stop');
    if (!data.startsWith('info')) resolve({data, isIsolated: crossOriginIsolated});
  });
}

// Gives what the function returns, and the nets that the page fetched.
async function inBrowser(context, work, ...values) {
  const types = {'.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm'}, nets = [];
  const page = `<body><script>(${work})(...${JSON.stringify(values)}).catch(String)
    .then(result => fetch('result', {method: 'POST', body: JSON.stringify(result)}));</script>`;
  const server = createServer(async (request, response) => {
    const file = join(process.env.PACKAGE, request.url);
    if (request.url === '/result') server.emit('result', JSON.parse(await text(request)));
    if (request.url.startsWith('/nets/')) nets.push(basename(file, '.weights'));
    response.setHeader('Content-Type', types[extname(file)] ?? 'text/html');
    response.end(request.url === '/' ? page : existsSync(file) ? readFileSync(file) : '');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const profile = mkdtempSync(join(tmpdir(), 'cornerstone-'));
  const browser = spawn('chromium', [
    '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync', `--user-data-dir=${profile}`,
    ...process.getuid?.() === 0 ? ['--no-sandbox'] : [],  // it does not start as root otherwise
    `http://127.0.0.1:${server.address().port}/`,
  ], {stdio: 'ignore', detached: true});
  context.after(async () => {
    process.kill(-browser.pid, 'SIGKILL');  // its helpers too, which would go on writing to the profile
    await once(browser, 'exit');
    server.closeAllConnections();
    server.close();
    rmSync(profile, {recursive: true, force: true, maxRetries: 10});
  });
  const [result] = await once(server, 'result');
  return {...result, nets};
}

test('the example plays Ugolki, and fetches only its net', async context => {
  const {seen, text, nets} = await inBrowser(context, playExample, 'ugolki', ['c2', 'c4', 'hint']);
  assert.deepEqual(seen.slice(0, 3), ['9 9 0', '9 9 2', '9 9 0']);
  assert.match(text, /closer to the goal/);
  assert.deepEqual(nets, ['ugolki9']);
});

test('the example plays Reversi, and takes a move back', async context => {
  const {seen, nets} = await inBrowser(context, playExample, 'reversi', ['a1', 'f5', 'undo']);
  assert.deepEqual(seen.map(counts => counts.slice(0, 3)), ['2 2', '2 2', '3 3', '2 2']);
  assert.equal(seen[0], '2 2 4');
  assert.deepEqual(nets, ['reversi']);
});

test('a search in a worker stops, though the page is not isolated', async context => {
  const {data, isIsolated} = await inBrowser(context, stopSearch);
  assert.match(data, /^bestmove [a-h]\d[a-h]\d$/);
  assert.equal(isIsolated, false);
});
