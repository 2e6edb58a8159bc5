import { beforeAll, expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { sell } from '#tests/support/orders.ts';
import { articleSearchModel, BARCODE } from './models/article-search.ts';
import { elapse, expectState, testEveryPath, useServer } from './support/replay.ts';
import { expectBusyOnlyIn, forEach, leadsTo, NETWORK_FAILURE } from './support/screen-results.ts';

const server = useServer();

beforeAll(async () => {
  const sizes = { sizes: ['S', 'M'], sizesPrices: [1, 2], sizesBarcodes: ['', BARCODE] };
  await sell(server.owner, { name: 'Collier', ...sizes });
});

testEveryPath(articleSearchModel, {
  arrange() {
    const services = createServices(server, { token: server.owner.token, hold: /articles/ });
    const picked = [];
    return {
      services,
      picked,
      due: [],
      input: { app: services, onPick: ({ size }) => picked.push(size) },
    };
  },
  moves: {
    pauses: elapse(200),
    'the articles come': ({ services }) => services.wire.answer(),
    'the search fails': ({ services }) => services.wire.drop(),
  },
  acceptedIn: forEach(['presses Enter', 'taps a size'], ['open']),
  results: {
    ...forEach(['types a name', 'types a barcode'], 'open.waiting'),
    ...forEach(['pauses', 'presses Enter'], 'open.searching'),
    'empties the field': 'empty',
    'the articles come'({ due }, snapshot, { context: { text, isSubmitted } }) {
      const isScanned = text === BARCODE && isSubmitted;
      expectState(snapshot, isScanned ? 'empty' : 'open.found');
      if (isScanned) due.push('M');
      else {
        const findings =
          text === BARCODE ? { coded: [{ size: 'M' }] } : { named: [{ name: 'Collier' }] };
        expect(snapshot.context.findings).toMatchObject(findings);
      }
    },
    'the search fails': leadsTo('open.failed', (_, { context }) =>
      expect(context.failure.message).toMatch(NETWORK_FAILURE),
    ),
    'taps a size': leadsTo('empty', ({ due }) => void due.push('S')),
  },
  states: {
    empty: (_, { context }) => expect([context.text, context.findings]).toEqual(['', undefined]),
  },
  always({ picked, due }, snapshot) {
    expectBusyOnlyIn(snapshot, 'open.waiting', 'open.searching');
    expect(picked).toEqual(due);
  },
});
