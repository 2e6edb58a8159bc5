// npm runs this after `npm install` and `npm ci`, before `npm pack`, and to install from a git URL.
import { existsSync } from 'node:fs';
import { ensureBuilt, viteCli } from './lib/build.js';
import { ensureInstalled } from './lib/install.js';
import { main } from './lib/run.js';

await main(async () => {
  if (process.env.ANIMALERIE_SKIP_PREPARE) return;
  if (['pack', 'publish'].includes(process.env.npm_command)) await ensureInstalled();
  // An install without dev dependencies has nothing to build with; `npm start` will see to it.
  if (existsSync(viteCli)) await ensureBuilt();
});
