import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { inject, vi } from 'vitest';
import { createDatabase, onPostgres } from './postgres.ts';

export interface ShopOptions {
  /** Starts with the demo catalogue. Off by default. */
  demo?: boolean;
  /** Keeps the rate limits. Off by default. */
  rateLimits?: boolean;
  /** More arguments for `serve`. */
  args?: string[];
  /** The folder of another shop, to share. */
  dataDir?: string;
  /** A PostgreSQL database to share. Otherwise the shop has its own, on the run's engine. */
  databaseUrl?: string;
  /** False keeps the embedded database even in a run for PostgreSQL. */
  postgres?: boolean;
  env?: NodeJS.ProcessEnv;
}

export interface CliOptions {
  /** What the command reads on standard input. */
  input?: string;
  /** No file grows past this many blocks of 512 bytes, as on a full disk. */
  maxFileBlocks?: number;
  env?: NodeJS.ProcessEnv;
}

export interface CliResult {
  /** Null when a signal ended the command. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Shop {
  /** The origin, with no trailing slash. It stays the same across restarts. */
  readonly url: string;
  readonly pid: number | undefined;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  /** What the server has printed since it last started. */
  readonly output: string;
  /** Waits for the one-time link that a shop without an admin prints. */
  setupLink(): Promise<string>;
  /** Asks the server to stop, and waits until it has. */
  stop(signal?: NodeJS.Signals): Promise<CliResult>;
  /** Ends the server at once, as a crash would. */
  kill(): Promise<CliResult>;
  /** Stops the server if it runs, then starts it on the same port and data. */
  restart(): Promise<void>;
  /** Runs another command on the shop's data. */
  run(args: string[], options?: CliOptions): Promise<CliResult>;
  /** Ends the server and deletes its data. */
  dispose(): Promise<void>;
}

interface Command {
  child: ChildProcess;
  printed: { stdout: string; stderr: string };
  ended: Promise<CliResult>;
}

const ADDRESS = /http:\/\/[^\s/]+:\d+(?=[\s/])/;
const SETUP_LINK = /https?:\/\/\S+\/setup\?token=\S+(?=\s)/;
const WAIT = { timeout: 90_000, interval: 25 };

// A developer's own settings must never point a test at a real shop.
const UNSET = {
  ANIMALERIE_DATA: undefined,
  DATABASE_URL: undefined,
  HOST: undefined,
  MAIL_FROM: undefined,
  PORT: undefined,
  PUBLIC_URL: undefined,
  SMTP_URL: undefined,
};

function launch(args: string[], { input, env, maxFileBlocks }: CliOptions): Command {
  const limit = maxFileBlocks ? ['sh', '-c', `ulimit -f ${maxFileBlocks}; exec "$@"`, 'sh'] : [];
  const [program = '', ...rest] = [...limit, process.execPath, inject('bin'), ...args];
  const child = spawn(program, rest, {
    cwd: inject('scratch'),
    env: { ...process.env, ...UNSET, NODE_ENV: undefined, ...env },
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  // A command that refuses its arguments exits without reading its input.
  child.stdin.on('error', () => undefined).end(input);
  return { child, printed, ended: once(child, 'close').then(([code]) => ({ code, ...printed })) };
}

function outputOf({ printed }: Command): string {
  return printed.stdout + printed.stderr;
}

async function waitForOutput(command: Command, pattern: RegExp): Promise<string> {
  const find = (): string | undefined => pattern.exec(command.printed.stdout)?.[0];
  // A time-out and an early exit are both reported below, with what the shop printed.
  await Promise.race([vi.waitUntil(find, WAIT).catch(() => undefined), command.ended]);
  const found = find();
  if (found) return found;
  throw new Error(`The shop never printed ${pattern}. It printed:\n${outputOf(command)}`);
}

/** Runs the built command line to its end. */
export function runCli(args: string[], options: CliOptions = {}): Promise<CliResult> {
  return launch(args, options).ended;
}

/** Starts the built server on a new data folder and a free port. Call `dispose` when done. */
export async function startShop(options: ShopOptions = {}): Promise<Shop> {
  const { demo = false, rateLimits = false, args = [], postgres = onPostgres } = options;
  const sharedUrl = options.databaseUrl ?? options.env?.DATABASE_URL;
  const database = postgres && !sharedUrl ? await createDatabase() : undefined;
  const env = { ...options.env, DATABASE_URL: sharedUrl ?? database?.url };
  const dataDir = options.dataDir ?? (await mkdtemp(join(inject('scratch'), 'data-')));
  const flags = [...(demo ? [] : ['--no-demo']), ...(rateLimits ? [] : ['--no-rate-limits'])];
  const serve = (port: string): Command =>
    launch(['serve', '--data', dataDir, '--port', port, ...flags, ...args], { env });

  let server = serve('0');
  const stop = (signal: NodeJS.Signals = 'SIGTERM'): Promise<CliResult> => {
    server.child.kill(signal);
    return server.ended;
  };
  const dispose = async (): Promise<void> => {
    await stop('SIGKILL');
    await database?.drop();
    await rm(dataDir, { recursive: true, force: true });
  };
  const url = await waitForOutput(server, ADDRESS).catch(async (error) => {
    await dispose();
    throw error;
  });

  return {
    url,
    dataDir,
    databaseUrl: env.DATABASE_URL,
    get pid() {
      return server.child.pid;
    },
    get output() {
      return outputOf(server);
    },
    setupLink: () => waitForOutput(server, SETUP_LINK),
    stop,
    kill: () => stop('SIGKILL'),
    async restart() {
      await stop();
      server = serve(new URL(url).port);
      await waitForOutput(server, ADDRESS);
    },
    run: (command, cli) =>
      runCli([...command, '--data', dataDir], { ...cli, env: { ...env, ...cli?.env } }),
    dispose,
  };
}
