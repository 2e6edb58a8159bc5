import { dataOf } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';

/** The last one used comes first. */
export const couriersQuery: Query<string[]> = {
  key: 'couriers',
  load: async (api, signal) => (await dataOf(api.GET('/api/orders/couriers', { signal }))).couriers,
};
