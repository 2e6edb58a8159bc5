// Tries the tests that can see a mutant, likeliest first, until one fails.
import { once } from './modules.js';
import { collect } from './suite.js';
import { cpuMs } from './survey.js';

const HIT_LIMIT = 200_000;
const SMALL_FILE_MS = 400;
const REMEMBERED_KILLERS = 4;

const cleanSuites = new Map();
const soundTests = new Map();
/** Neighbouring mutants tend to die of the same tests. */
let killers = [];

const cleanSuite = (file) => once(cleanSuites, file, () => collect(file));
const patienceFor = (ticks) => 30 + 2 * ticks;

/** A failure only counts if the same test passes alone, as patiently, with no mutant. */
async function isSound(file, name, patience) {
  const suite = await cleanSuite(file);
  if (!suite.names.includes(name)) return true;
  return once(soundTests, `${file} ${name}`, () =>
    suite
      .run(name, patience)
      .then(() => true)
      .catch(() => false)
      .finally(suite.close),
  );
}

function testsToTry({ file, tests }, suite, id, isStatic) {
  const known = new Set(tests.map(({ name }) => name));
  const names = [
    // A mutated chart may have paths that the real one has not.
    ...suite.names.filter((name) => !known.has(name)).slice(0, 20),
    ...tests.filter(({ hits }) => isStatic || hits.includes(id)).map(({ name }) => name),
    ...suite.names.filter((name) => !known.has(name)),
  ];
  const proven = killers.filter((killer) => killer.file === file).map(({ name }) => name);
  const ordered = new Set([...proven.filter((name) => names.includes(name)), ...names]);
  return [...ordered].filter((name) => suite.names.includes(name));
}

async function tryFile(surveyed, { id, activeMutant }, budget) {
  const { file, loadHits, tests } = surveyed;
  const switches = { activeMutant, hitCount: 0, hitLimit: HIT_LIMIT };
  // Code that runs as the file loads (a chart, or a guard while paths are made) needs a new copy.
  const isStatic = loadHits.includes(id);
  let suite;
  try {
    suite = isStatic ? await collect(file, switches) : await cleanSuite(file);
  } catch (error) {
    return { name: 'loading', error };
  }
  const longest = Math.max(...tests.map(({ ticks }) => ticks));
  const end = cpuMs() + budget;
  const patience = patienceFor(longest);
  let passed = 0;
  for (const name of testsToTry(surveyed, suite, id, isStatic)) {
    if (cpuMs() > end) break;
    Object.assign(suite.stryker, switches);
    const failure = await suite.run(name, patience).then(
      () => undefined,
      (error) => ({ name, error }),
    );
    suite.stryker.activeMutant = undefined;
    if (!failure) {
      passed += 1;
      continue;
    }
    await suite.close();
    if (await isSound(file, name, patience)) return failure;
  }
  const error = await suite.close();
  if (error && isStatic && passed === suite.names.length) return { name: 'closing', error };
}

/** `budget` is in milliseconds of CPU. A mutant that outlasts it counts as a survivor. */
export async function hunt(surveys, mutant, budget) {
  const promiseOf = ({ file, reach, cost }) => {
    const kills = killers.filter((killer) => killer.file === file && killer.of === mutant.file);
    return ((reach[mutant.file] ?? 1) * (1 + kills.length)) / cost ** 1.5;
  };
  const widest = Math.max(...surveys.map(({ reach }) => reach[mutant.file] ?? 0));
  const end = cpuMs() + budget;
  for (const surveyed of surveys.toSorted((a, b) => promiseOf(b) - promiseOf(a))) {
    const left = end - cpuMs();
    // Small files are always tried, as are those that walk the mutated file or run most of it.
    const isOwn = surveyed.charts.includes(mutant.file) || surveyed.reach[mutant.file] === widest;
    const seesIt = mutant.file in surveyed.reach || surveyed.loadHits.includes(mutant.id);
    const isWorthIt = isOwn || (left > 0 && seesIt);
    if (surveyed.cost > SMALL_FILE_MS && !isWorthIt) continue;
    const failure = await tryFile(surveyed, mutant, isOwn ? budget : Math.max(left, SMALL_FILE_MS));
    if (!failure) continue;
    const killer = { file: surveyed.file, of: mutant.file, ...failure };
    const others = killers.filter(({ name }) => name !== killer.name);
    killers = [killer, ...others].slice(0, REMEMBERED_KILLERS);
    return killer;
  }
}
