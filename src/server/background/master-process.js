// Reads an upload on its standard input, and writes the master on its standard output.
import { buffer } from 'node:stream/consumers';
import { encodeMaster, UNDECODABLE } from './master.js';

// A stop signal reaches the server's children too, while it finishes the requests in flight.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

const upload = await buffer(process.stdin);
try {
  process.stdout.write(await encodeMaster(upload));
} catch {
  process.exitCode = UNDECODABLE;
}
