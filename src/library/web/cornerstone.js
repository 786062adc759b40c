// The engine as a Web Worker: each message in is a command, and each message out is a line of a reply.
{
  const ready = import('./index.js').then(({createEngine}) => createEngine({onLine: line => self.postMessage(line)}));
  ready.catch(error => self.postMessage(`error bad-file: cannot load the engine: ${error.message}`));
  self.onmessage = event => void ready.then(engine => engine.send(event.data), () => {});
}
