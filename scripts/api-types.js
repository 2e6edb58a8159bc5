// Generates src/api/schema.d.ts from openapi.yaml. With --check, fails when it is stale instead.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inProject, readIfPresent } from './lib/project.js';
import { main, run } from './lib/run.js';

const TARGET = 'src/api/schema.d.ts';
const FLAGS = ['--root-types', '--root-types-no-schema-prefix', '--default-non-nullable=false'];

/** @returns {Promise<string>} */
async function generate() {
  const folder = await mkdtemp(join(tmpdir(), 'animalerie-types-'));
  try {
    const output = join(folder, 'schema.d.ts');
    const cli = inProject('node_modules/openapi-typescript/bin/cli.js');
    const code = await run(process.execPath, [cli, 'openapi.yaml', '--output', output, ...FLAGS], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if (code !== 0) throw new Error('openapi-typescript could not read openapi.yaml.');
    return await readFile(output, 'utf8');
  } finally {
    await rm(folder, { recursive: true });
  }
}

await main(async () => {
  const types = await generate();
  if (!process.argv.includes('--check')) {
    await writeFile(inProject(TARGET), types);
  } else if (readIfPresent(inProject(TARGET))?.replaceAll('\r\n', '\n') !== types) {
    throw new Error(`${TARGET} does not match openapi.yaml. Run: npm run api:types`);
  }
});
