// A server for a folder, which sends no special header, and can be made to misbehave.
import {once} from 'node:events';
import {existsSync, readFileSync, statSync} from 'node:fs';
import {createServer} from 'node:http';
import {extname, join} from 'node:path';

const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm'};

export const faults = {
  missing: response => response.writeHead(404).end(),
  page: response => response.end('\n<!DOCTYPE html><title>My app</title>'),
  stall: (response, content) => response.writeHead(200).write(content.subarray(0, 1000)),
  cut: (response, content) => response.write(content.subarray(0, 1000), () => response.destroy()),
  short: (response, content) => response.end(content.subarray(0, 1000)),
  empty: response => response.end(),
};

// `handlers` has a list for each path, of which each request uses up one.
export async function serve(context, folder, handlers = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname, file = join(folder, path);
    const content = existsSync(file) && statSync(file).isFile() ? readFileSync(file) : null;
    requests.push(path);
    response.setHeader('Content-Type', TYPES[extname(file)] ?? 'text/html');
    response.setHeader('Access-Control-Allow-Origin', '*');
    (handlers[path]?.shift() ?? (content ? () => response.end(content) : faults.missing))(response, content, request);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return {url: `http://127.0.0.1:${server.address().port}`, requests};
}
