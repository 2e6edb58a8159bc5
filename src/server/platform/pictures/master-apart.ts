import { spawn } from 'node:child_process';
import { Socket } from 'node:net';
import { readFrames, writeFrame } from '../background/frames.js';
import type { Master } from '../background/master.js';
import { backgroundScript } from '../background/path.ts';
import { giveWayToShoppers } from '../background/priority.js';

const PATIENCE_MS = 5 * 60_000;
/** Starting a process halts the server for a moment, so the photos of one product share one. */
const IDLE_MS = 10_000;

class Encoder {
  /** False once the process has ended, or has been told to. */
  isOpen = true;
  readonly #child = spawn(process.execPath, [backgroundScript('master-process.js')], {
    stdio: ['pipe', 'pipe', 'ignore'],
    // The allocator keeps a photo's memory once for each thread that has encoded one.
    env: { ...process.env, UV_THREADPOOL_SIZE: '1' },
  });
  readonly #frames = readFrames(this.#child.stdout);
  readonly #ending: Promise<string>;
  #timer: NodeJS.Timeout | undefined;

  constructor() {
    const child = this.#child;
    this.#ending = new Promise((resolve) => {
      const end = (cause: unknown): void => {
        this.isOpen = false;
        resolve(String(cause));
      };
      child.on('error', end).on('exit', (code, signal) => {
        end(signal ?? code);
      });
    });
    if (child.pid !== undefined) giveWayToShoppers(child.pid);
    // A process that ends early breaks the pipe, and its exit tells why.
    child.stdin.on('error', () => undefined);
    // It never keeps the server from ending, and ends with it as its input closes.
    child.unref();
    for (const pipe of child.stdio) if (pipe instanceof Socket) pipe.unref();
  }

  async encode(upload: Buffer): Promise<Master> {
    this.#stopIn(PATIENCE_MS);
    writeFrame(this.#child.stdin, upload);
    try {
      const size = JSON.parse(String(await this.#nextFrame())) as Omit<Master, 'bytes'>;
      return { ...size, bytes: await this.#nextFrame() };
    } finally {
      this.#stopIn(IDLE_MS).unref();
    }
  }

  async #nextFrame(): Promise<Buffer> {
    const frame = await this.#frames.next();
    if (frame.done) throw new Error(`The picture's process ended with ${await this.#ending}.`);
    return frame.value;
  }

  #stopIn(delay: number): NodeJS.Timeout {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.isOpen = false;
      this.#child.kill('SIGKILL');
    }, delay);
    return this.#timer;
  }
}

let encoder: Encoder | undefined;

/**
 * Encodes in a process of its own, because the allocator would keep the tens of megabytes that a
 * photo needs. Takes one photo at a time, and answers nothing for a file that cannot be decoded.
 */
export async function encodeMasterApart(upload: Buffer): Promise<Master | undefined> {
  if (!encoder?.isOpen) encoder = new Encoder();
  const master = await encoder.encode(upload);
  return master.bytes.length > 0 ? master : undefined;
}
