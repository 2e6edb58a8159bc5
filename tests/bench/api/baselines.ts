import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import pg from 'pg';

export interface BareServer {
  port: number;
  /** Makes it send what the shop answers to these paths, headers included. */
  imitate: (shopPort: number, paths: string[], headers: Record<string, string>) => Promise<void>;
  stop: () => void;
}

/** Node writes these by itself. */
const AUTOMATIC_HEADERS = ['date', 'connection', 'keep-alive'];

async function record(port: number, path: string, sent: Record<string, string>): Promise<object> {
  const request = get({ host: '127.0.0.1', port, path, headers: sent });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}.`);
  const headers = Object.entries(response.headers).filter(
    ([name]) => !AUTOMATIC_HEADERS.includes(name),
  );
  return { headers: headers.flat(), body: await buffer(response) };
}

export async function startBareServer(): Promise<BareServer> {
  const script = new URL('bare-server.js', import.meta.url);
  const child = fork(script, { execArgv: [], serialization: 'advanced' });
  const [port] = (await once(child, 'message')) as [number];
  return {
    port,
    async imitate(shopPort, paths, headers) {
      const answers = [];
      for (const path of paths) answers.push(await record(shopPort, path, headers));
      child.send(answers);
      await once(child, 'message');
    },
    stop: () => child.kill(),
  };
}

async function timesPerSecond(seconds: number, work: () => unknown): Promise<number> {
  const start = performance.now();
  let times = 0;
  for (; performance.now() - start < seconds * 1000; times += 1) await work();
  return (times * 1000) / (performance.now() - start);
}

const CREATE_TABLE = 'create table if not exists bare_commits (note text)';
const INSERT_ROW = "insert into bare_commits values ('one row')";

/** Durable one-row commits a second, on the shop's own disk or PostgreSQL server. */
export async function bareCommits(seconds: number, dataDir: string, url?: string): Promise<number> {
  if (url !== undefined) {
    const client = new pg.Client(url);
    await client.connect();
    await client.query(CREATE_TABLE);
    const insert = { name: 'insert', text: INSERT_ROW };
    return timesPerSecond(seconds, () => client.query(insert)).finally(() => client.end());
  }
  const db = new Sqlite(join(dataDir, 'bare.sqlite'));
  db.exec(`pragma journal_mode = WAL; pragma synchronous = FULL; ${CREATE_TABLE}`);
  const insert = db.prepare(INSERT_ROW);
  return timesPerSecond(seconds, () => insert.run()).finally(() => db.close());
}
