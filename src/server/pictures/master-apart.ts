import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { UNDECODABLE } from '../background/master.js';
import { backgroundScript } from '../background/path.ts';
import { giveWayToShoppers } from '../background/priority.js';

const PATIENCE_MS = 5 * 60_000;

/**
 * Encodes in a process of its own, because the allocator would keep the tens of megabytes that a
 * photo needs, once for each of Node's threads. Answers nothing for a file that cannot be decoded.
 */
export async function encodeMasterApart(upload: Buffer): Promise<Buffer | undefined> {
  const child = spawn(process.execPath, [backgroundScript('master-process.js')], {
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: PATIENCE_MS,
    killSignal: 'SIGKILL',
  });
  if (child.pid !== undefined) giveWayToShoppers(child.pid);
  const ended = once(child, 'close');
  const chunks: Buffer[] = [];
  child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
  // A process that ends early breaks the pipe, and its exit tells why.
  child.stdin.on('error', () => undefined).end(upload);

  const [code, signal] = (await ended) as [number | null, string | null];
  if (code === 0) return Buffer.concat(chunks);
  if (code === UNDECODABLE) return undefined;
  throw new Error(`The picture's process ended with ${String(signal ?? code)}.`);
}
