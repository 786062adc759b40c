// The worker behind a client.
import {createHost} from './host.js';

const host = createHost(message => self.postMessage(message));
self.onmessage = event => host.postMessage(event.data);
