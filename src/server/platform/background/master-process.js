// Answers each upload on its standard input with two frames: the master's size as JSON, then its
// bytes, which are empty if the file cannot be decoded.
import { readFrames, writeFrame } from './frames.js';
import { encodeMaster } from './master.js';

// A stop signal reaches the server's children too, while it finishes the requests in flight.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

for await (const upload of readFrames(process.stdin)) {
  const { bytes, ...size } = await encodeMaster(upload).catch(() => ({ bytes: Buffer.alloc(0) }));
  writeFrame(process.stdout, Buffer.from(JSON.stringify(size)));
  writeFrame(process.stdout, bytes);
}
