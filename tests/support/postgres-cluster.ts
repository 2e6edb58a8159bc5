import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { postgresProgram, serverAccount } from './postgres-programs.ts';

export interface Cluster {
  /** The superuser's URL of the empty `postgres` database. It stays the same across restarts. */
  readonly url: string;
  /** Shuts the server down, cutting its clients off. */
  stop(): Promise<void>;
  /** Ends the server with no checkpoint, as a crash would. */
  crash(): Promise<void>;
  /** Starts the server again, and waits until it answers. */
  start(): Promise<void>;
  restart(): Promise<void>;
  /** Ends the server and deletes its data. */
  dispose(): Promise<void>;
}

const execute = promisify(execFile);

/** Without `fsync`, commits still outlive a crash of the server, though not one of the machine. */
const SETTINGS = [
  'listen_addresses=127.0.0.1',
  'unix_socket_directories=',
  'fsync=off',
  'full_page_writes=off',
  'autovacuum=off',
  'jit=off',
  'max_connections=200',
];

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A French order of text, as a real server may have, where the version offers it. */
async function localeFlags(initdb: string): Promise<string[]> {
  const { stdout } = await execute(initdb, ['--help']);
  return stdout.includes('--icu-locale') ? ['--locale-provider=icu', '--icu-locale=fr'] : [];
}

/** Starts a throw-away PostgreSQL server on a free port of 127.0.0.1. Call `dispose` when done. */
export async function startCluster(overrides: readonly string[] = []): Promise<Cluster> {
  const initdb = postgresProgram('initdb');
  const account = serverAccount();
  const folder = await mkdtemp(join(tmpdir(), 'animalerie-postgres-'));
  if (account) await chown(folder, account.uid, account.gid);
  const options = { ...account, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  const password = randomUUID();
  const port = await freePort();
  const settings = [...SETTINGS, ...overrides].flatMap((one) => ['-c', one]);
  let end: ((signal: NodeJS.Signals) => Promise<void>) | undefined;

  async function start(): Promise<void> {
    const args = ['-D', 'data', '-p', String(port), ...settings];
    const server = spawn(postgresProgram('postgres'), args, options);
    const closed = once(server, 'close');
    end = async (signal) => {
      server.kill(signal);
      await closed;
    };
    await new Promise<void>((resolve, reject) => {
      let log = '';
      server.stderr.on('data', function read(text) {
        log += String(text);
        if (!log.includes('ready to accept connections')) return;
        server.stderr.off('data', read).resume();
        resolve();
      });
      closed.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
    });
  }

  const stop = async (): Promise<void> => end?.('SIGINT');
  const crash = async (): Promise<void> => end?.('SIGQUIT');
  const dispose = async (): Promise<void> => {
    await crash();
    await rm(folder, { recursive: true, force: true });
  };

  try {
    await writeFile(join(folder, 'password'), password);
    const access = ['--username=postgres', '--auth=md5', '--pwfile=password'];
    const text = ['--encoding=UTF8', ...(await localeFlags(initdb))];
    await execute(initdb, ['--no-sync', ...access, ...text, 'data'], options);
    await start();
  } catch (error) {
    await dispose();
    throw error;
  }
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  return { url, start, stop, crash, restart: () => stop().then(start), dispose };
}
