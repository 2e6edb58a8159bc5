import { mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { copyBuiltPackage } from '../../scripts/lib/build.js';
import { inProject, packageJson } from '../../scripts/lib/project.js';
import { findChromium } from './chromium.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    bin: string;
    chromiumPath: string;
    scratch: string;
  }
}

/** Gives the run its own copy of the package, which a rebuild beside it cannot change. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const scratch = await mkdtemp(join(tmpdir(), 'animalerie-e2e-'));
  const cleanUp = (): Promise<void> => rm(scratch, { recursive: true, force: true });
  const copy = join(scratch, 'package');
  try {
    project.provide('chromiumPath', findChromium());
    await mkdir(copy);
    await copyBuiltPackage(copy);
    await symlink(inProject('node_modules'), join(copy, 'node_modules'), 'junction');
  } catch (error) {
    await cleanUp();
    // The message says what to do. Thrown, Vitest would bury it under "No test files found".
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
  project.provide('bin', join(copy, packageJson.bin.animalerie));
  project.provide('scratch', scratch);
  return cleanUp;
}
