import { parentPort } from 'node:worker_threads';
import { hashSync, verifySync } from '@node-rs/argon2';
import { giveWayToShoppers } from './priority.js';

/** OWASP's figures for argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

if (process.platform === 'linux') giveWayToShoppers();

parentPort?.on('message', ({ password, stored }) => {
  parentPort?.postMessage(
    stored === undefined ? hashSync(password, COST) : verifySync(stored, password),
  );
});
