import { loadModels } from './all-models.ts';
import { generatePaths } from './model.ts';
import { activeStatesOf } from './trace.ts';

/** Names and whole steps recur, so each is written once, and then given by its rank. */
function createTable() {
  const ranks = new Map();
  return {
    rankOf(value) {
      const key = JSON.stringify(value);
      if (!ranks.has(key)) ranks.set(key, ranks.size);
      return ranks.get(key);
    },
    values: () => [...ranks.keys()].map((key) => JSON.parse(key)),
  };
}

function pack(paths) {
  const [names, steps] = [createTable(), createTable()];
  const packStep = ({ event, transitions, state }) =>
    steps.rankOf({
      event: names.rankOf(event.type),
      taken: transitions.map(names.rankOf),
      active: activeStatesOf(state).map(names.rankOf),
    });
  const packed = paths.map((path) => path.steps.map(packStep));
  return { names: names.values(), steps: steps.values(), paths: packed };
}

/** The paths that the tests replay, as `machines/inspector/paths.ts` reads them: a machine a line. */
export async function inspectorPaths() {
  const models = (await loadModels()).map(({ model }) => model);
  const ids = [...new Set(models.map(({ machine }) => machine.id))].toSorted();
  const lines = ids.map((id) => {
    const own = models.filter(({ machine }) => machine.id === id);
    return `"${id}":${JSON.stringify(pack(own.flatMap((model) => generatePaths(model))))}`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}
