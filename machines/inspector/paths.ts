import generated from './paths.generated.json' with { type: 'json' };

export interface PathStep {
  /** `xstate.init` for the first step, which is the machine's start. */
  eventType: string;
  /** The ids of the transitions taken, in order. None when a guard turns the event down. */
  transitions: string[];
  /** The ids of the states that are then active, with their ancestors and the root. */
  states: string[];
}

export interface GeneratedPath {
  steps: PathStep[];
}

/** A path holds ranks in `steps`, and a step holds ranks in `names`. */
interface PackedPaths {
  names: string[];
  steps: { event: number; taken: number[]; active: number[] }[];
  paths: number[][];
}

const PACKED = new Map<string, PackedPaths>(Object.entries(generated));

function pick<Item>(items: Item[], ranks: number[]): Item[] {
  return ranks.flatMap((rank) => items.slice(rank, rank + 1));
}

/** The paths that the tests replay on a machine. `npm run charts` writes them. */
export function pathsOf(machineId: string): GeneratedPath[] {
  const packed = PACKED.get(machineId);
  if (packed === undefined) return [];
  const { names } = packed;
  const steps = packed.steps.map(({ event, taken, active }) => ({
    eventType: names[event] ?? '',
    transitions: pick(names, taken),
    states: pick(names, active),
  }));
  return packed.paths.map((ranks) => ({ steps: pick(steps, ranks) }));
}
