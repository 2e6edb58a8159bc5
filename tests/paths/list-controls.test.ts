import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { createServices } from '#tests/support/device.ts';
import { FIRST_ADDRESS, listControlsModel } from './models/list-controls.ts';
import { elapse, testEveryPath } from './support/replay.ts';
import { forEach, leadsTo, NO_SERVER, screenWorld, stays } from './support/screen-results.ts';

const TYPING = ['types a name', 'types the first name again'];
const GOING_BACK = ['goes back to the first address', 'goes back to the whole list'];

const searches = leadsTo('settled', (world) => {
  const keyword = world.text.trim();
  if (keyword !== world.keyword) Object.assign(world, { keyword, page: 1 });
});

/** What is being typed stays, unless the address brings another search. */
const returnsTo = (keyword, page) =>
  stays((world) => {
    if (keyword !== world.keyword && keyword !== world.text.trim()) world.text = keyword;
    Object.assign(world, { keyword, page, direction: undefined, status: undefined });
  });

testEveryPath(listControlsModel, {
  arrange() {
    const expected = { text: 'ali', keyword: 'ali', page: 4, rows: 5 };
    const world = screenWorld(NO_SERVER, { location: FIRST_ADDRESS }, expected);
    world.input = { ...listControlsModel.input, app: world.services };
    return world;
  },
  acceptedIn: {
    ...forEach(Object.keys(listControlsModel.moves), ['settled', 'typing']),
    ...forEach(['pauses', 'presses Enter'], ['typing']),
  },
  moves: {
    ...forEach(TYPING, (world, event) => {
      // Part of a pause has gone by, and must not count towards the next.
      world.clock.increment(100);
      world.text = event.text;
      world.send(event);
    }),
    ...forEach(GOING_BACK, ({ services: { navigation }, send }, event) => {
      if (navigation.current() === event.location) send(event);
      else navigation.go(event.location, { replace: true });
    }),
    pauses: elapse(250),
  },
  results: {
    ...forEach(TYPING, 'typing'),
    ...forEach(['pauses', 'presses Enter'], searches),
    'sorts by total': stays((world) => {
      Object.assign(world, { direction: world.direction === 'asc' ? 'desc' : 'asc', page: 1 });
    }),
    'filters by status': stays((world) => void Object.assign(world, { status: 'new', page: 1 })),
    // Rows 11 to 20, which pages 3 and 4 of five rows showed, make page 2 of ten.
    'asks for ten rows': stays((world) => {
      if (world.rows === 5 && world.page > 1) world.page = 2;
      world.rows = 10;
      expect(world.services.storage.read('adminPageSize')).toBe(10);
    }),
    'goes back to the first address': returnsTo('ali', 4),
    'goes back to the whole list': returnsTo('', 3),
    'leaves the list': 'settled',
  },
  always({ services: { navigation }, text, keyword, page, direction, status, rows }, { context }) {
    const { pathname, searchParams } = new URL(navigation.current(), navigation.origin);
    expect([pathname, navigation.history.length]).toEqual(['/admin/orderlist', 1]);
    expect(Object.fromEntries(searchParams)).toEqual({
      keyword: keyword || undefined,
      page: page > 1 ? String(page) : undefined,
      sort: direction && 'total',
      direction,
      status,
    });
    expect(context).toMatchObject({ text, pageSize: rows, view: { keyword, page } });
  },
});

test('the number of rows chosen on an earlier visit is used again', () => {
  const { machine, input } = listControlsModel;
  const app = createServices(NO_SERVER, { stored: { adminPageSize: 25 } });
  expect(createActor(machine, { input: { ...input, app } }).getSnapshot().context.pageSize).toBe(
    25,
  );
});
