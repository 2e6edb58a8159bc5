// The run with no mutant. It proves that the tests pass here, and notes which of them reach what.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileOfMutant } from './modules.js';
import { collect } from './suite.js';

const PATIENCE = 2000;

export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function takeHits({ mutantCoverage }) {
  const hits = Object.keys(mutantCoverage?.static ?? {});
  if (mutantCoverage) mutantCoverage.static = {};
  return hits;
}

/** Paths overlap a lot, so those that bring a new move or new code go first. */
function mostVariedFirst(tests) {
  const traitsOf = ({ name, hits }) => [...name.split(' → '), ...hits];
  const seen = new Set();
  const [novel, others] = [[], []];
  for (const test of tests.toSorted((a, b) => traitsOf(b).length - traitsOf(a).length)) {
    const known = seen.size;
    for (const trait of traitsOf(test)) seen.add(trait);
    (seen.size > known ? novel : others).push(test);
  }
  return [...novel, ...others];
}

const importsOf = (file, pattern) =>
  Array.from(readFileSync(file, 'utf8').matchAll(pattern), ([, path]) => path);

/** The charts that a file or its models name. A chart is built on loading, so no test reaches it. */
function chartsWalkedBy(file) {
  const models = importsOf(file, /from '\.\/(models\/.+)'/g).map((it) => join(dirname(file), it));
  return [file, ...models].flatMap((it) => importsOf(it, /Machine \} from '#(machines\/.+)'/g));
}

export async function survey(file) {
  const start = cpuMs();
  const suite = await collect(file);
  const loadHits = takeHits(suite.stryker);
  const tests = [];
  for (const name of suite.names) {
    const ticks = await suite.run(name, PATIENCE).catch((error) => {
      throw new Error(`${name}: ${error.stack}`);
    });
    tests.push({ name, ticks, hits: takeHits(suite.stryker) });
  }
  const failure = await suite.close();
  if (failure) throw failure;

  const reached = new Set(tests.flatMap(({ hits }) => hits));
  const reach = {};
  for (const id of reached) reach[fileOfMutant[id]] = (reach[fileOfMutant[id]] ?? 0) + 1;
  const charts = chartsWalkedBy(file);
  return { file, cost: cpuMs() - start, loadHits, reach, charts, tests: mostVariedFirst(tests) };
}
