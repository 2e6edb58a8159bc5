import { ensureBuilt } from './lib/build.js';
import { ensureInstalled } from './lib/install.js';
import { main } from './lib/run.js';

await main(async () => {
  await ensureInstalled();
  await ensureBuilt({ force: true });
});
