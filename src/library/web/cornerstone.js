// The engine as a Web Worker: each message in is a command, and each message out is a line of a reply.
{
  const query = new URLSearchParams(location.search);
  const start = async () => (await import('./index.js')).createEngine({
    baseUrl: query.get('baseUrl') ?? undefined,
    reversiNet: /** @type {'full' | 'small'} */ (query.get('reversiNet') ?? 'full'),
    onLine: line => self.postMessage(line),
    onProgress({file, loaded, total}) {
      if (query.has('progress')) self.postMessage(`info string download ${file} ${loaded} ${total}`);
    },
  });
  /** @type {ReturnType<typeof start> | undefined} */
  let ready;
  const load = () => ready ??= start().catch(error => {
    ready = undefined;  // the next message tries again
    self.postMessage(`error ${error.code ?? 'bad-file'}: cannot load the engine: ${error.message}`);
    throw error;
  });
  load().catch(() => {});
  self.onmessage = event => void load().then(engine => engine.send(event.data), () => {});
}
