// The example page and the workers in Chromium.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {inBrowser} from './browser.mjs';
import {faults, serve} from './server.mjs';

// It runs in the page.
async function openExample() {
  const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), {src: 'example.html'}));
  await new Promise(resolve => frame.onload = resolve);
  const page = frame.contentDocument, at = id => page.getElementById(id);
  const until = async isSo => {
    while (!isSo()) await new Promise(resolve => setTimeout(resolve, 5));
  };
  const look = async () => {
    await until(() => page.body.ariaBusy === 'false');
    const counts = ['.white', '.black', '.open'].map(kind => page.querySelectorAll(kind).length).join(' ');
    return `${at('game').value} ${at('board').className} ${counts} ${at('you').textContent} ${at('text').textContent}`;
  };
  const choose = (id, value) => Object.assign(at(id), {value}).dispatchEvent(new Event('change'));
  const click = async (...ids) => {
    for (const id of ids) {
      await look();
      at(id).click();
    }
  };
  await look();
  choose('level', 'expert');
  return {frame, page, at, until, look, choose, click};
}

const inExample = (context, handlers, work) => inBrowser(context, {handlers, helpers: [openExample]}, work);
const netsIn = requests => requests.filter(path => path.startsWith('/nets/'));

test('the example plays, keeps the focus, takes a move back and outlasts a reload', async context => {
  const {result, requests} = await inExample(context, {}, async () => {
    const {frame, page, at, look, choose, click} = await openExample(), seen = [];
    choose('game', 'reversi');
    seen.push(await look());
    at('e5').focus();
    at('e5').dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight'}));
    await click('a1', page.activeElement.id);
    seen.push(await look(), page.activeElement.id);
    await click('hint');
    seen.push(await look());
    frame.remove();
    const again = await openExample();
    seen.push(await again.look());
    await again.click('undo');
    return [...seen, await again.look()];
  });
  const [start, played, focus, hint, reloaded, undone] = result;
  assert.match(start, /^reversi reversi 2 2 4 You play Black/);
  assert.match(played, /^reversi reversi 3 3 /);
  assert.equal(focus, 'f5');
  assert.match(hint, /Black\. .*\b[a-h][1-8]\b/);
  assert.equal(reloaded, played);
  assert.equal(undone, start);
  assert.deepEqual([...new Set(netsIn(requests))], ['/nets/reversi-small.weights']);
});

test('New, Undo and the game switch act during a search, and during a download that hangs', async context => {
  const {result} = await inExample(context, {'/nets/ugolki9.weights': [faults.stall]}, async () => {
    const {at, until, look, choose, click} = await openExample(), seen = [await look()];
    const thinking = () => until(() => at('text').textContent.includes('thinking'));
    await click('c2', 'c4');
    await until(() => !at('progress').hidden);
    at('undo').click();
    seen.push(await look());
    for (const interrupt of [() => at('new').click(), () => at('undo').click(), () => choose('game', 'reversi')]) {
      await click('c2', 'c4');
      await thinking();
      interrupt();
      seen.push(await look());
    }
    return seen;
  });
  assert.match(result[0], /^ugolki ugolki 9 9 0 You play White/);
  assert.deepEqual(result.slice(1, 4), Array(3).fill(result[0]));
  assert.match(result[4], /^reversi reversi 2 2 4 You play Black/);
});

test('after a failed download the visitor keeps his colour, and may try again', async context => {
  const {result} = await inExample(context, {'/nets/reversi-small.weights': [faults.page]}, async () => {
    const {look, choose, click} = await openExample();
    choose('game', 'reversi');
    await click('f5', 'f6');
    const failed = await look();
    await click('retry');
    return [failed, await look()];
  });
  assert.match(result[0], /^reversi reversi 1 4 0 You play Black.*HTML page/);
  assert.match(result[1], /^reversi reversi 3 3 [1-9] You play Black/);
});

test('a forced pass is shown for long enough to read', async context => {
  const {result} = await inExample(context, {}, async () => {
    const saved = {record: 'd3c3b3b2f5a3a1c1', visitor: 'black', order: 'first', level: 'easy'};
    localStorage.setItem('cornerstone-example', JSON.stringify(saved));
    const frame = document.body.appendChild(document.createElement('iframe'));
    const says = text => frame.contentDocument.getElementById('text')?.textContent.includes(text);
    frame.src = 'example.html';
    let before = performance.now();
    for (; !says('You have no move'); before = performance.now()) await new Promise(resolve => setTimeout(resolve, 5));
    while (says('You have no move')) await new Promise(resolve => setTimeout(resolve, 5));
    return performance.now() - before;
  });
  assert.ok(result > 500, `${result} ms`);
});

test('a search in the bare worker stops, though the page is not isolated and the first load fails', async context => {
  const {result} = await inBrowser(context, {handlers: {'/module.wasm': [faults.missing]}}, async () => {
    const worker = new Worker('cornerstone.js?progress'), lines = [];
    return new Promise(resolve => worker.onmessage = ({data}) => {
      lines.push(data);
      if (data.startsWith('error')) worker.postMessage('go infinite');
      if (data.startsWith('info depth 15')) worker.postMessage('stop');
      if (data.startsWith('bestmove')) resolve({lines: lines.join('\n'), isIsolated: crossOriginIsolated});
    });
  });
  assert.match(result.lines, /^error bad-file: .*module.wasm: the server answered 404/m);
  assert.match(result.lines, /^info string download nets.ugolki9.weights (\d+) \1$/m);
  assert.match(result.lines, /\nbestmove [a-h]\d[a-h]\d$/);
  assert.equal(result.isIsolated, false);
});

test('a worker made from a blob runs the package from another origin', async context => {
  const {url} = await serve(context, process.env.PACKAGE);
  const {result, requests} = await inBrowser(context, {}, async url => {
    const workerOf = code => new Worker(URL.createObjectURL(new Blob([code], {type: 'text/javascript'})), {type: 'module'});
    const {createClient} = await import(`${url}/index.js`);
    const client = await createClient({worker: workerOf(`import '${url}/worker.js';`)});
    const own = workerOf(`import {createEngine} from '${url}/index.js';
      (await createEngine({baseUrl: '/', onLine: line => postMessage(line)})).send('eval');`);
    const line = await new Promise(resolve => own.onmessage = ({data}) => resolve(data));
    return [`eval ${await client.eval()}`, line];
  }, url);
  assert.match(result[0], /^eval -?\d+$/);
  assert.equal(result[1], result[0]);
  assert.deepEqual(netsIn(requests), ['/nets/ugolki9.weights']);
});
