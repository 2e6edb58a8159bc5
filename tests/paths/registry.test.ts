import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { StateMachine } from 'xstate';
import { chartOf } from '#machines/inspector/chart.ts';
import { pathsOf } from '#machines/inspector/paths.ts';
import { MACHINES } from '#machines/inspector/registry.ts';
import { loadModels } from './support/all-models.ts';

const FOLDER = new URL('../../machines/', import.meta.url);
const read = (file, base) => readFileSync(new URL(file, base), 'utf8');
const models = await loadModels();

test('the registry lists every machine once', async () => {
  const ids = MACHINES.map(({ id }) => id);
  const files = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const declared = [];
  for (const file of files) {
    // A chart written out in the source, as opposed to the simulator's copy of another one.
    const count = read(file, FOLDER).match(/\bcreateMachine\(\s*\{(?!\s*\.\.\.)/g)?.length ?? 0;
    if (count === 0) continue;
    const exported = Object.values(await import(new URL(file, FOLDER).href));
    const machines = exported.filter((value) => value instanceof StateMachine);
    expect(machines, `${file} exports each machine that it makes`).toHaveLength(count);
    declared.push(...machines.map(({ id }) => id));
  }
  expect([...new Set(ids)].toSorted()).toEqual(declared.toSorted());
  expect(ids).toHaveLength(declared.length);
});

test.each(MACHINES.map(({ id }) => id))('%s has its models, driven by one test file', (id) => {
  const own = models.filter(({ model }) => model.machine.id === id);
  const names = [...new Set(own.map(({ name }) => name))];
  expect(names, `the files of tests/paths/models that model ${id}`).toHaveLength(1);
  const source = read(`${names[0]}.test.ts`, import.meta.url);
  expect(source).toContain(`./models/${names[0]}.ts`);
  expect(source).toContain('testEveryPath(');
});

test.each(MACHINES.map(chartOf))("the inspector's paths take every transition of $id", (chart) => {
  const steps = pathsOf(chart.id).flatMap((path) => path.steps);
  const taken = new Set(steps.flatMap(({ transitions }) => transitions));
  expect(taken, 'Run: npm run charts').toEqual(new Set(chart.transitions.map(({ id }) => id)));
  expect(steps[0].eventType).toBe('xstate.init');
  expect(chart.states.map(({ id }) => id)).toEqual(
    expect.arrayContaining([...new Set(steps.flatMap(({ states }) => states))]),
  );
});
