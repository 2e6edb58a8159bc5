// Stryker's Vitest runner starts a worker and a server for each mutant of a chart. This one keeps
// both warm. To Stryker, each test file is one test. See docs/testing.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { declareClassPlugin, declareValuePlugin, PluginKind } from '@stryker-mutator/api/plugin';
import { DryRunStatus, MutantRunStatus, TestStatus } from '@stryker-mutator/api/test-runner';

/** In the sandbox, where every worker finds it. */
const SURVEYS = 'surveys.json';
const CHART_MAKERS = ['createMachine', 'createStateConfig'];

function testFilesIn(paths) {
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((f) => `${folder}/${f}`);
  return paths
    .flatMap((path) => (path.endsWith('.ts') ? path : filesIn(path)))
    .filter((file) => file.endsWith('.test.ts'));
}

class WarmRunner {
  static inject = ['options'];

  constructor({ warm }) {
    this.options = warm;
  }

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    // The servers' data goes away with the sandbox.
    process.env.TMPDIR = resolve('tmp');
    mkdirSync('tmp', { recursive: true });
    // A broken actor may throw long after its test. Only a failed test counts as a kill.
    process.on('uncaughtException', () => undefined);
    if (!existsSync(SURVEYS)) return;
    // Stryker times a mutant but not this. A cold worker would time out, and be replaced by another.
    const { warmUp } = await import('./warm-server.js');
    await warmUp(JSON.parse(readFileSync(SURVEYS, 'utf8')).loaded);
  }

  async dryRun() {
    const { survey } = await import('./survey.js');
    const { compiledFiles } = await import('./modules.js');
    const isWanted = (file) => !this.options.except.includes(file);
    const [surveys, tests, perTest] = [[], [], {}];
    for (const file of testFilesIn(this.options.tests).filter(isWanted)) {
      const test = { id: file, name: file, fileName: resolve(file), timeSpentMs: 0 };
      try {
        const surveyed = await survey(file);
        const hits = [...surveyed.loadHits, ...surveyed.tests.flatMap((each) => each.hits)];
        perTest[file] = Object.fromEntries(hits.map((id) => [id, 1]));
        surveys.push(surveyed);
        tests.push({ ...test, status: TestStatus.Success });
      } catch (error) {
        tests.push({ ...test, status: TestStatus.Failed, failureMessage: error.stack });
      }
    }
    writeFileSync(SURVEYS, JSON.stringify({ surveys, loaded: compiledFiles() }));
    return { status: DryRunStatus.Complete, tests, mutantCoverage: { static: {}, perTest } };
  }

  async mutantRun({ activeMutant: { id }, sandboxFileName, testFilter }) {
    const { hunt } = await import('./hunt.js');
    this.surveys ??= JSON.parse(readFileSync(SURVEYS, 'utf8')).surveys;
    const surveys = this.surveys.filter(({ file }) => testFilter.includes(file));
    const { isControl, budgetMs } = this.options;
    const mutant = { id, file: relative('.', sandboxFileName), activeMutant: isControl ? '' : id };
    const killer = await hunt(surveys, mutant, budgetMs);
    if (!killer) return { status: MutantRunStatus.Survived, nrOfTests: surveys.length };
    return {
      status: MutantRunStatus.Killed,
      killedBy: [killer.file],
      failureMessage: `${killer.name}: ${killer.error?.message}`.slice(0, 400),
      nrOfTests: 1,
    };
  }
}

function shouldIgnore(path) {
  const { node, parent } = path;
  if (path.isStringLiteral() && parent.key?.name === 'description') {
    const isInMachine = path.findParent((above) =>
      CHART_MAKERS.includes(above.node.callee?.property?.name),
    );
    if (isInMachine && node.value !== '') return 'Prose for analysts.';
  }
  if (path.isObjectExpression() && parent.key?.name === 'types') return 'Read by TypeScript alone.';
}

export const strykerPlugins = [
  declareClassPlugin(PluginKind.TestRunner, 'warm', WarmRunner),
  declareValuePlugin(PluginKind.Ignore, 'prose-and-types', { shouldIgnore }),
];

export const strykerValidationSchema = { properties: { warm: { type: 'object' } } };
