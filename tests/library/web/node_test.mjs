// The package under Node.
import assert from 'node:assert/strict';
import {cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

const folder = process.env.PACKAGE;

async function start(options = {}, from = folder) {
  const {createEngine} = await import(join(from, 'index.js'));
  let listen = () => {};
  const engine = await createEngine({...options, onLine: line => listen(line), onEnd: () => listen('ended')});
  return (lines, start) => new Promise(resolve => {
    listen = line => line.startsWith(start) && resolve(line);
    engine.send(lines);
  });
}

test('long work can be stopped, and other commands are answered meanwhile', async () => {
  const ask = await start();
  await ask('go infinite', 'info depth 12');
  assert.equal(await ask('isready', 'readyok'), 'readyok');
  assert.match(await ask('hint nodes 1000', 'hint'), /closer to the goal/);
  assert.match(await ask('stop', 'bestmove'), /^bestmove [a-h]\d[a-h]\d$/);
  const perft = ask('perft 20', 'error');
  await new Promise(resolve => setTimeout(resolve, 50));
  assert.match(await Promise.race([perft, ask('stop', 'error')]), /^error stopped/);
  assert.equal(await ask('quit', 'ended'), 'ended');
});

test('engines share nothing, and a bad line keeps the game', async () => {
  const [ugolki, reversi] = await Promise.all([start(), start({flags: ['--game', 'reversi']})]);
  assert.equal(await reversi('move f5', 'moved'), 'moved f5');
  assert.match(await ugolki('move b3d3\nmove f6f5\0', 'error'), /^error illegal-move/);
  assert.match(await ugolki('save game.pgn', 'error'), /^error bad-file/);
  assert.deepEqual(JSON.parse((await ugolki('state', 'state')).slice(6)).history, ['b3d3']);
});

test('files are read and written in the folder that is given', async context => {
  const files = mkdtempSync(join(tmpdir(), 'cornerstone-'));
  context.after(() => rmSync(files, {recursive: true}));
  const ask = await start({folder: files});
  assert.equal(await ask('move b3d3\nsave game.pgn\nucinewgame\nload game.pgn\nhistory', 'history'), 'history b3d3');
  assert.deepEqual(readdirSync(files), ['game.pgn']);
});

test('a net that is missing or damaged is an error, and is then tried again', async context => {
  const copy = mkdtempSync(join(tmpdir(), 'cornerstone-'));
  context.after(() => rmSync(copy, {recursive: true}));
  cpSync(folder, copy, {recursive: true, filter: name => !name.endsWith('.weights')});
  const ask = await start({}, copy), net = readFileSync(join(folder, 'nets/ugolki9.weights'));
  assert.match(await ask('go depth 2', 'error'), /^error bad-file: cannot load nets.ugolki9.weights: .*no such file/);
  writeFileSync(join(copy, 'nets/ugolki9.weights'), net.subarray(0, 1000));
  assert.match(await ask('go depth 2', 'error'), /it is damaged/);
  writeFileSync(join(copy, 'nets/ugolki9.weights'), net);
  assert.match(await ask('go depth 2', 'info'), /^info depth 1/);
});

test('a book is fetched when it is first asked', async () => {
  const ask = await start();
  assert.match(await ask('book', 'book'), /^book [a-d][1-4][a-e][1-5] -?\d+ /);
});

for (const net of ['ugolki9', 'reversi-small']) {
  test(`with the net ${net} and its book, it is under 1.5 MB compressed`, () => {
    const code = readdirSync(folder).filter(name => /\.(js|wasm)$/.test(name));
    const bytes = [...code, `nets/${net}.weights`, `books/${net}.book`]
      .reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
    assert.ok(bytes < 1_500_000, `${bytes} bytes with gzip`);
  });
}

for (const [game, reversiNet] of [['ugolki', 'full'], ['reversi', 'full'], ['reversi', 'small']]) {
  test(`an engine for ${game}, with Hash 1 and the ${reversiNet} net, has under 25 MB`, async context => {
    const instantiate = context.mock.method(WebAssembly, 'instantiate');
    const ask = await start({flags: ['--game', game, '--option', 'Hash=1'], reversiNet});
    await ask('go depth 8\nhint depth 8', 'hint');
    const {exports} = await instantiate.mock.calls[0].result;
    const {buffer} = Object.values(exports).find(part => part instanceof WebAssembly.Memory);
    assert.ok(buffer.byteLength < 25e6, `${buffer.byteLength} bytes`);
  });
}
