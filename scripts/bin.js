#!/usr/bin/env node
// The build copies this file to dist/animalerie.js. It loads the server only once Node is known to
// be recent enough, so it keeps to old syntax (no top-level await).
import { readFileSync } from 'fs';
import { nodeVersionProblem } from './lib/node-version.js';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const problem = nodeVersionProblem(process.versions.node, engines.node);

if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  import('./server/main.js');
}
