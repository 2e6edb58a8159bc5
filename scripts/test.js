import { ensureInstalled } from './lib/install.js';
import { inProject } from './lib/project.js';
import { main, run } from './lib/run.js';

// The build and Chromium are left to the browser tests' global set-up: no other test needs them.
await main(async () => {
  await ensureInstalled();
  const vitest = inProject('node_modules/vitest/vitest.mjs');
  process.exitCode = await run(process.execPath, [vitest, 'run', ...process.argv.slice(2)], {
    env: { ...process.env, NODE_ENV: 'test' },
  });
});
