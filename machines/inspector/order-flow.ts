import type { OrderFlow } from '#api/schema.d.ts';
import { orderFlowMessages as messages } from '#domain/messages/order-flow.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';
import type { Chart } from './chart.ts';

export const orderFlowQuery: Query<OrderFlow> = {
  key: 'order flow',
  load: (api, signal) => dataOf(api.GET('/api/orders/flow', { signal })),
};

/** A duration in its two largest units, such as `2 j 5 h`. */
export function formatWait(totalSeconds: number): string {
  const { day, hour, minute, second } = messages.units;
  const seconds = Math.round(totalSeconds);
  const parts = [
    { count: Math.floor(seconds / 86_400), unit: day },
    { count: Math.floor(seconds / 3600) % 24, unit: hour },
    { count: Math.floor(seconds / 60) % 60, unit: minute },
    { count: seconds % 60, unit: second },
  ];
  const largest = parts.findIndex(({ count, unit }) => count > 0 || unit === second);
  return parts
    .slice(largest, largest + 2)
    .filter(({ count }, index) => index === 0 || count > 0)
    .map(({ count, unit }) => `${count} ${unit}`)
    .join(' ');
}

/** What to write on each state and transition of the lifecycle's chart, by its id. */
export function badgesFor(chart: Chart, flow: OrderFlow): Record<string, string> {
  const badges: Record<string, string> = {};
  for (const state of chart.states.slice(1)) {
    const counted = flow.statuses.find(({ status }) => status === state.key);
    badges[state.id] = messages.orders(counted?.orders ?? 0);
  }
  for (const { id, source, targets, eventType } of chart.transitions) {
    const taken = flow.transitions.find(
      ({ from, type, to }) =>
        `${chart.id}.${from}` === source &&
        type === eventType &&
        (to === undefined || targets.includes(`${chart.id}.${to}`)),
    );
    badges[id] = taken
      ? messages.passage(taken.orders, formatWait(taken.medianSeconds))
      : messages.orders(0);
  }
  return badges;
}
