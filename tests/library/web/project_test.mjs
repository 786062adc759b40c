// A project that installs the packed tarball, and uses it through Vite, webpack and TypeScript.
import assert from 'node:assert/strict';
import {execFileSync, spawnSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {promisify} from 'node:util';

import {inBrowser} from './browser.mjs';

const tools = createRequire(join(process.env.TOOLS, 'package.json'));
const project = mkdtempSync(join(tmpdir(), 'cornerstone-')), installed = join(project, 'node_modules/cornerstone-engine');
const write = (name, text) => writeFileSync(join(project, name), text);
const npm = (...words) => execFileSync('npm', [...words, '--silent', '--offline'], {cwd: project, encoding: 'utf8'}).trim();
after(() => rmSync(project, {recursive: true}));

write('package.json', '{"type": "module"}');
npm('install', '--no-audit', `./${npm('pack', process.env.PACKAGE)}`);
write('index.html', '<script type="module" src="./main.js"></script>');
write('own-worker.js', `import {createEngine} from 'cornerstone-engine';
  createEngine({onLine: line => postMessage(line)}).then(engine => engine.send('eval'));`);
write('main.js', `import {createClient} from 'cornerstone-engine';
  async function play() {
    const engine = await createClient({reversiNet: 'small', flags: ['--game', 'reversi']});
    await engine.move('f5');
    const worker = new Worker(new URL('./own-worker.js', import.meta.url), {type: 'module'});
    const line = await new Promise(resolve => worker.onmessage = worker.onerror = event => resolve(event.data));
    return [(await engine.explain({depth: 4})).move, line];
  }
  play().catch(String).then(result => parent.postMessage(result, '*'));`);

async function checkSite(context, folder, address) {
  const {result} = await inBrowser(context, {folder}, async src => {
    document.body.append(Object.assign(document.createElement('iframe'), {src}));
    return new Promise(resolve => onmessage = ({data}) => resolve(data));
  }, address);
  assert.match(String(result), /^(d6|f6|f4),eval -?\d+$/);
}

test('the manual comes with the package', () => {
  assert.match(readFileSync(join(installed, 'protocol.md'), 'utf8'), /^# The protocol/);
});

test('Vite builds it, for a site in a subfolder', async context => {
  const {build} = await import(tools.resolve('vite'));
  await build({root: project, base: '/site/', logLevel: 'warn', build: {outDir: 'site'}});
  await checkSite(context, project, '/site/index.html');
});

test('Vite serves it for development', async context => {
  const {createServer} = await import(tools.resolve('vite'));
  const server = await (await createServer({root: project, logLevel: 'warn', server: {host: '127.0.0.1', port: 0}})).listen();
  context.after(() => server.close());
  await checkSite(context, project, server.resolvedUrls.local[0]);
});

test('webpack builds it', async context => {
  const settings = {context: project, entry: './main.js', mode: 'production', performance: false,
    output: {path: join(project, 'packed')}};
  const {errors, warnings} = (await promisify(tools('webpack'))(settings)).toJson();
  assert.deepEqual([...errors, ...warnings].map(({message}) => message), []);
  write('packed/index.html', '<script src="main.js"></script>');
  await checkSite(context, project, '/packed/index.html');
});

test('the types fit real replies, and name every option', async () => {
  const {createClient, createEngine} = await import(join(installed, 'index.js'));
  const engine = await createClient({reversiNet: 'small'}), replies = [];
  for (const game of ['b3d3 g6e6', 'f5d6c3g5', 'e6f4e3f6g5d6e7f5c5']) {
    await engine.import(game);
    replies.push(['State', await engine.state()], ['Review', await engine.review({depth: 2})]);
    await engine.undo(1);
    replies.push(['Explanation', await engine.explain({depth: 2})], ['Values', await engine.values({depth: 2})],
      ['SearchResult', await engine.go({elo: 1200})]);
  }
  const options = {};
  await new Promise(onEnd => createEngine({onEnd, onLine(line) {
    const [, name, type, usual] = /^option name (.*) type (\w+) default (\S+)/.exec(line) ?? [];
    if (name) options[name] = type === 'check' ? usual === 'true' : /^\d+$/.test(usual) ? Number(usual) : usual;
  }}).then(lines => lines.send('uci\nquit')));

  write('replies.ts', ['import type * as types from "cornerstone-engine";', ...[...replies, ['Options', options]]
    .map(([type, reply], index) => `export const reply${index}: types.${type} = ${JSON.stringify(reply)};`)].join('\n'));
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'replies.ts'];
  const {stdout, status} = spawnSync('node', [tools.resolve('typescript/bin/tsc'), ...flags], {cwd: project, encoding: 'utf8'});
  assert.deepEqual([stdout, status], ['', 0]);
});
