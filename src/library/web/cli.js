#!/usr/bin/env node
// The engine on the standard streams, for GUIs, matches and transcripts.
import {createInterface} from 'node:readline';

import {bench, createEngine} from './index.js';

const flags = process.argv.slice(2);
process.stdout.on('error', () => process.exit());
if (flags.join() === 'bench') {
  process.stdout.write(await bench());
} else {
  const engine = await createEngine({
    flags,
    folder: process.cwd(),
    onLine: line => process.stdout.write(line + '\n'),
    onEnd: () => process.stdin.destroy(),
  });
  createInterface({input: process.stdin}).on('line', engine.send).on('close', engine.end);
}
