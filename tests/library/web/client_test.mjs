// The typed client and the downloads, under Node.
import assert from 'node:assert/strict';
import {join} from 'node:path';
import {test} from 'node:test';

import {faults, serve} from './server.mjs';

const folder = process.env.PACKAGE;
const {createClient, EngineError} = await import(join(folder, 'index.js'));

test('calls made together get their own replies, and a refused one disturbs no other', async () => {
  const engine = await createClient({flags: ['--game', 'reversi'], reversiNet: 'small'});
  const outcomes = await Promise.allSettled([
    engine.move('f5'), engine.move('a1'), engine.go({depth: 0}), engine.setOption('Hash', -1), engine.setOption('Hash', 2),
    engine.move('d6\nquit'), engine.import('f5 z9'), engine.go({infinite: true}), engine.export('moves'), engine.undo(),
  ]);
  assert.deepEqual(outcomes.map(({value, reason}) => reason instanceof EngineError ? reason.code : value), [
    ['f5'], 'illegal-move', 'bad-argument', 'bad-argument', undefined, 'bad-argument', 'bad-file', 'bad-argument', 'f5\n', ['f5'],
  ]);
  const unanswered = engine.go({depth: 100});
  engine.close();
  await assert.rejects(unanswered, {code: 'stopped'});
  await assert.rejects(engine.state(), {code: 'stopped'});
});

test('a refused flag or net rejects the start', async () => {
  await assert.rejects(createClient({flags: ['--level', 'none']}), {code: 'bad-argument', message: /--level/});
  await assert.rejects(createClient({reversiNet: 'tiny'}), {code: 'bad-argument'});
});

test('a search reports, and searches and reviews can be stopped', async () => {
  const engine = await createClient({reversiNet: 'small'}), depths = [];
  const found = await engine.go({depth: 100, onInfo: ({depth}) => depths.push(depth) === 8 && engine.stop()});
  assert.deepEqual(depths.slice(0, 3), [1, 2, 3]);
  assert.equal(found.move, found.line[0]);
  const waiting = [engine.go({depth: 100}), engine.values({depth: 100})];
  engine.stop();
  assert.equal((await Promise.all(waiting))[1].moves.length, (await engine.state()).moves.length);
  await engine.import('f5d6c3g5');
  await assert.rejects(engine.review({exact: 64, onProgress: engine.stop}), {code: 'stopped'});
  await engine.import('e6f4e3f6g5d6e7f5');
  assert.equal((await engine.go({wld: true})).result, 'win');
  await engine.position({fen: 'O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X'});
  const proved = await engine.go({wld: true});
  assert.deepEqual([proved.result, proved.bound, proved.exact], ['win', 'lower', null]);
  assert.equal((await engine.go({depth: 2})).bound, null);
});

test('more calls than the engine has room for are all answered', async () => {
  const engine = await createClient(), comment = 'x'.repeat(900_000);
  const plies = await Promise.all(Array.from({length: 20}, () => engine.import(`1. b3d3 {${comment}}`)));
  assert.deepEqual(plies, Array(20).fill(1));
});

for (const [fault, cause] of Object.entries({
  missing: /answered 404/, page: /HTML page/, stall: /nothing came for 3 seconds/,
  cut: /terminated/, short: /damaged|cut/, empty: /empty/,
})) {
  test(`a download that meets the fault "${fault}" names it, and is tried again`, async context => {
    const [net, book] = ['/nets/ugolki9.weights', '/books/ugolki9.book'], progress = [];
    const {url} = await serve(context, folder, {[net]: [faults[fault]], [book]: [faults[fault]], '/module.wasm': [faults.page]});
    const options = {baseUrl: url, onProgress: step => progress.push(step)};
    await assert.rejects(createClient(options), {code: 'bad-file', message: /module.wasm: .*HTML page/});
    const engine = await createClient({...options, stallMs: fault === 'stall' ? 3000 : undefined});
    await assert.rejects(engine.go({depth: 1}), {code: 'bad-file', message: cause});
    assert.equal((await engine.go({depth: 1})).depth, 1);
    assert.deepEqual(progress.at(-1), {file: net.slice(1), loaded: 684288, total: 684288});
    await assert.rejects(engine.book(), {code: 'bad-file', message: cause});
    assert.ok((await engine.book()).length > 1);
  });
}
