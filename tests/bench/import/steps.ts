import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import type { CatalogueImport } from '#api/schema.d.ts';
import type { RunningShop } from '../api/running-shop.ts';
import { call } from './traffic.ts';

export interface Step {
  products: number;
  seconds: number;
  /** Of the command. Work in the server has none of its own. */
  cpuSeconds?: number;
  megabytes: number;
}

const TELL_USAGE = `data:text/javascript,
  process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** Small beside the shortest undoing, which takes a few tenths of a second. */
const POLL_MS = 10;

type Count = 'created' | 'updated' | 'unchanged';

/** Runs the built command beside the server. Every product of the file must end as `expected`. */
export async function importBeside(
  shop: RunningShop,
  built: string,
  file: string,
  expected: Count,
): Promise<Step> {
  const start = performance.now();
  const command = [join(built, 'dist/server/main.js'), 'import', file, '--json'];
  const child = spawn(process.execPath, ['--import', TELL_USAGE, ...command], {
    env: { ANIMALERIE_DATA: shop.dataDir, DATABASE_URL: shop.databaseUrl },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [printed, told] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const seconds = (performance.now() - start) / 1000;
  if (child.exitCode !== 0) throw new Error(`The import failed: ${told}${printed.slice(0, 500)}`);

  const counts = JSON.parse(printed) as Record<Count, number>;
  if (counts[expected] !== counts.created + counts.updated + counts.unchanged) {
    throw new Error(`Not every product was ${expected}: ${printed.slice(0, 500)}`);
  }
  const usage = JSON.parse(told.trim().split('\n').at(-1) ?? '') as NodeJS.ResourceUsage;
  return {
    products: counts[expected],
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}

/** Has the server undo the last import that changed something and still stands. */
export async function undoInServer(shop: RunningShop): Promise<Step> {
  const ask = async <Body>(path: string, body?: object): Promise<Body> => {
    const response = await call(shop, path, shop.adminToken, body);
    if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
    return (await response.json()) as Body;
  };
  const last = (await ask<CatalogueImport[]>('imports')).find(
    ({ status, counts }) => status === 'applied' && counts && counts.created + counts.updated > 0,
  );
  const start = performance.now();
  let state = await ask<CatalogueImport>(`imports/${last?._id}/undo`, {});
  while (state.status === 'undoing') {
    await pause(POLL_MS);
    state = await ask<CatalogueImport>(`imports/${state._id}`);
  }
  if (!state.undone) throw new Error(`The undoing failed: ${state.failure}`);
  return {
    products: state.undone.removed + state.undone.restored,
    seconds: (performance.now() - start) / 1000,
    megabytes: await shop.residentMegabytes(),
  };
}
