import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './lib/build.js';
import { anchorDataFolder } from './lib/data-folder.js';
import { ensureInstalled } from './lib/install.js';
import { inProject, packageJson } from './lib/project.js';
import { main } from './lib/run.js';

await main(async () => {
  await ensureInstalled();
  await ensureBuilt();

  // The shop runs in this very process, so it gets each signal once and sets the exit code itself.
  const bin = inProject(packageJson.bin.animalerie);
  const { args, env } = anchorDataFolder(process.argv.slice(2), process.env);
  Object.assign(process.env, env);
  process.argv = [process.execPath, bin, 'serve', ...args];
  await import(pathToFileURL(bin).href);
});
