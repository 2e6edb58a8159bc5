// Runs the built command line again and again in one process, which loads and compiles it only once.
import { setMaxListeners } from 'node:events';
import { pathToFileURL } from 'node:url';

const main = new URL('server/main.js', pathToFileURL(process.argv[2]));
let runs = 0;

// Each shop leaves its listeners on the process, which it expects to end with it.
setMaxListeners(0);
process.on('disconnect', () => process.exit());
process.on('message', async (args) => {
  process.argv.splice(2, Infinity, ...args);
  process.exitCode = 0;
  // Under a new address the entry point runs anew, while the modules that it imports are kept.
  await import(`${main}?${(runs += 1)}`);
  process.send(process.exitCode);
});
