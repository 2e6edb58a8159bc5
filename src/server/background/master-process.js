// Answers each upload on its standard input with a master, empty if the file cannot be decoded.
import { readFrames, writeFrame } from './frames.js';
import { encodeMaster } from './master.js';

// A stop signal reaches the server's children too, while it finishes the requests in flight.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

for await (const upload of readFrames(process.stdin)) {
  writeFrame(process.stdout, await encodeMaster(upload).catch(() => Buffer.alloc(0)));
}
