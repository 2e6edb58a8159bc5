import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { copyBuiltPackage } from '../../../scripts/lib/build.js';
import { inProject, packageJson } from '../../../scripts/lib/project.js';

export interface DemoShop {
  url: string;
  stop: () => Promise<void>;
}

/** The production build, on a new data folder and a free port. */
export async function startDemoShop(): Promise<DemoShop> {
  await mkdir(inProject('.cache'), { recursive: true });
  const folder = await mkdtemp(inProject('.cache/bench-web-'));
  await copyBuiltPackage(folder);
  const serve = ['serve', '--data', join(folder, 'data'), '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, [join(folder, packageJson.bin.animalerie), ...serve], {
    env: { ...process.env, DATABASE_URL: undefined, PUBLIC_URL: undefined, SMTP_URL: undefined },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'close');
  const stop = async (): Promise<void> => {
    server.kill();
    await ended;
    await rm(folder, { recursive: true, force: true });
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
    if (url === undefined) continue;
    server.stdout.resume();
    return { url, stop };
  }
  await stop();
  throw new Error('The shop did not start.');
}
