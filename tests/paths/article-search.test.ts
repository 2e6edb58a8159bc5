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

const leadsOrKeepsScanning = (state) => (_, snapshot, before) =>
  expectState(snapshot, before.matches('scanning') ? 'scanning' : state);

function expectResumed(snapshot, { context: { scans, text, isSubmitted } }) {
  expect(snapshot.context.scans).toEqual(scans.slice(1));
  const afterScans = isSubmitted || text.trim() === '' ? 'empty' : 'open.waiting';
  expectState(snapshot, scans.length > 1 ? 'scanning' : afterScans);
}

/** A code that added nothing is explained under the field while it is there, else in a notice. */
function expectMiss(state, { missed }, snapshot, before) {
  const { scans, isSubmitted } = before.context;
  if (isSubmitted && scans.length === 1) return expectState(snapshot, state);
  missed.push(scans[0]);
  expectResumed(snapshot, before);
}

testEveryPath(articleSearchModel, {
  arrange() {
    const services = createServices(server, { token: server.owner.token, hold: /articles/ });
    const picked = [];
    return {
      services,
      picked,
      due: [],
      missed: [],
      input: { app: services, onPick: ({ size }) => picked.push(size) },
    };
  },
  moves: {
    pauses: elapse(200),
    ...forEach(['the articles come', 'the code is answered'], ({ services }) =>
      services.wire.answer(),
    ),
    ...forEach(['the search fails', 'the code gets no answer'], ({ services }) =>
      services.wire.drop(),
    ),
  },
  results: {
    ...forEach(['types a name', 'types a barcode'], leadsOrKeepsScanning('open.waiting')),
    pauses: 'open.searching',
    'presses Enter'(_, { value, context }, before) {
      const { text, scans, isSubmitted } = before.context;
      const isNew = before.matches('open') || (!isSubmitted && text.trim() !== '');
      expect(context.scans).toEqual(isNew ? [...scans, text] : scans);
      expectState({ value }, before.matches('empty') ? 'empty' : 'scanning');
    },
    'empties the field': leadsOrKeepsScanning('empty'),
    'the articles come': leadsTo('open.found', (_, { context: { text, findings } }) =>
      expect(findings).toMatchObject(
        text === BARCODE ? { coded: [{ size: 'M' }] } : { named: [{ name: 'Collier' }] },
      ),
    ),
    'the search fails': 'open.failed',
    'the code is answered'(world, snapshot, before) {
      if (before.context.scans[0] !== BARCODE)
        return expectMiss('open.found', world, snapshot, before);
      world.due.push('M');
      expectResumed(snapshot, before);
    },
    'the code gets no answer': (...step) => expectMiss('open.failed', ...step),
    'taps a size'(world, snapshot, before) {
      if (!before.matches('empty')) world.due.push('S');
      leadsOrKeepsScanning('empty')(world, snapshot, before);
    },
  },
  states: {
    empty: (_, { context }) => expect([context.text, context.findings]).toEqual(['', undefined]),
    'open.failed': (_, { context }) => expect(context.failure.message).toMatch(NETWORK_FAILURE),
  },
  always({ picked, due, missed, services }, snapshot) {
    expectBusyOnlyIn(snapshot, 'open.waiting', 'open.searching', 'scanning');
    expect(picked).toEqual(due);
    expect(services.notices.map(({ text }) => text)).toEqual(
      missed.map((code) => expect.stringContaining(code)),
    );
  },
});
