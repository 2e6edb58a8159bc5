import { expect, vi } from 'vitest';
import { importLocation } from '#domain/exchange/import-address.ts';
import { mappingOf, unsentPictures } from '#machines/exchange/context.ts';
import { RETRY_MS } from '#machines/exchange/work.ts';
import { settled } from '#tests/support/import-calls.ts';
import { importThrough, newSheet } from '#tests/support/import-screen.ts';
import { plainPicture } from '#tests/support/pictures.ts';
import { catalogueImportModel, LINKED, WORKS } from './models/catalogue-import.ts';
import { expectState, testEveryPath, useServer } from './support/replay.ts';
import {
  expectBusyOnlyIn,
  forEach,
  leadsTo,
  NETWORK_FAILURE,
  screenWorld,
  stays,
  visit,
} from './support/screen-results.ts';

const server = useServer();
const VERBS = ['preview', 'apply', 'undo'];
const SENDING = ['sendingSheet', 'sendingPictures'];
const ENDINGS = ['reported', 'undone', 'expired'];
const TAKING_FILES = ['choosing', 'mapping', 'reviewing', ...ENDINGS];
const OUTCOMES = { comparing: 'reviewing', applying: 'reported', undoing: 'undone' };
const SCREEN_OF_STATUS = {
  previewing: 'comparing',
  previewed: 'reviewing',
  applying: 'applying',
  applied: 'reported',
  undoing: 'undoing',
  undone: 'undone',
};
const photo = await plainPicture('#c63').png().toBuffer();

const contextOf = ({ actor }) => actor.getSnapshot().context;
const namesOf = (files) => files.map(({ name }) => name);
const answer = ({ services }) => services.wire.answer();
const drop = ({ services }) => services.wire.drop();
const choose = (files) => (world, event) => world.send({ ...event, files: files() });

function sendsPicturesOrRests({ value, context }) {
  const next = unsentPictures(context).length > 0 ? 'sendingPictures' : 'mapping';
  expectState({ value }, context.id === undefined ? 'choosing' : next);
}

/** Lets each pause run out and answers each call, until the machine moves on. */
async function pump(world) {
  const { actor, clock } = world;
  const { value } = actor.getSnapshot();
  const calls = () => world.services.wire.calls.length;
  while (actor.getSnapshot().value === value) {
    clock.increment(RETRY_MS);
    await world.services.wire.untilHeld();
    const [before, made] = [actor.getSnapshot(), calls()];
    await answer(world);
    await vi.waitUntil(() => actor.getSnapshot() !== before || calls() > made, { interval: 1 });
  }
}

const withFault = (fault) => async (world) => {
  world.detour = fault;
  await pump(world);
  world.detour = undefined;
};

/** The reading of a busy import is caught at the instant that its work starts. */
async function followLink(world, kind) {
  const rank = LINKED.indexOf(kind);
  const isBarren = kind === 'barren';
  const sheet = isBarren ? newSheet('barren.csv', 'cher') : newSheet();
  const id = await importThrough(server.owner, sheet, VERBS.slice(0, isBarren ? 2 : rank));
  if (!isBarren)
    world.caught = (await server.owner.post(`/api/imports/${id}/${VERBS[rank]}`, {})).body;
  world.services.navigation.go(importLocation({ id }));
}

testEveryPath(catalogueImportModel, {
  arrange() {
    const fetch = (request) => (world.detour ?? server.fetch)(request);
    const options = { hold: /./, token: server.owner.token, location: importLocation() };
    const world = screenWorld({ origin: server.origin, fetch }, options);
    world.services.answers = { forget: vi.fn() };
    return world;
  },
  acceptedIn: {
    'chooses a sheet': TAKING_FILES,
    ...forEach(['the upload advances', 'stops the upload'], SENDING),
    ...forEach(['drops the names', 'answers a question', 'asks for the preview'], ['mapping']),
    ...forEach(['ticks the download', 'reopens the columns'], ['reviewing']),
    ...forEach(['confirms the undoing', 'keeps the import'], ['confirmingUndo']),
    discards: ['mapping', 'comparing', 'reviewing'],
    'finds the network again': ['unreachable'],
  },
  moves: {
    'chooses a sheet': choose(() => [newSheet()]),
    'chooses a sheet of bad rows': choose(() => [newSheet('barren.csv', 'cher')]),
    'chooses two pictures': choose(() => [
      new File(['du texte'], 'abimee.png'),
      new File([photo], 'photo.png'),
    ]),
    ...forEach(['the sheet arrives', 'the picture arrives', 'the picture is refused'], answer),
    ...forEach(['the sheet is lost', 'it is not discarded'], drop),
    ...forEach(['the work starts', 'it is discarded'], answer),
    async 'contact is lost'(world) {
      world.clock.increment(RETRY_MS);
      await drop(world);
    },
    'the work ends': pump,
    async 'the order is lost'(world) {
      await drop(world);
      await answer(world);
    },
    'the import is gone': withFault(async (request) => {
      return server.fetch(
        new Request(request.url.replace(/imports\/[^/]+/, 'imports/gone'), request),
      );
    }),
    'the server fails': withFault(async () => new Response('Erreur', { status: 500 })),
    async 'it is read'(world) {
      const { id, current } = contextOf(world);
      const caught = !current && world.caught?._id === id && world.caught;
      await settled(server.owner, { _id: id });
      await withFault(caught ? async () => Response.json(caught) : undefined)(world);
    },
    'goes back to the start': visit,
    ...Object.fromEntries(
      LINKED.map((kind) => [`follows a link: ${kind}`, (world) => followLink(world, kind)]),
    ),
  },
  results: {
    'chooses a sheet': leadsTo('sendingSheet', (_, { context }, before) => {
      expect(context).toMatchObject({ progress: 0, setAside: [], problem: undefined });
      expect(context.id).toBe(ENDINGS.includes(before.value) ? undefined : before.context.id);
    }),
    'chooses a sheet that is too large': (_, { value, context }) => {
      sendsPicturesOrRests({ value, context });
      expect(context.sheet).toBeUndefined();
      expect(context.setAside).toEqual([expect.stringMatching(/enorme\.csv.*50 Mo/)]);
    },
    'chooses two pictures': (_, { value, context }) => {
      expectState({ value }, context.id === undefined ? 'choosing' : 'sendingPictures');
      expect(namesOf(unsentPictures(context))).toEqual(['abimee.png', 'photo.png']);
    },
    'chooses a sheet of bad rows': 'sendingSheet',
    ...forEach(['drops the names', 'picks the names'], 'mapping'),
    ...forEach(
      LINKED.map((kind) => `follows a link: ${kind}`),
      'opening',
    ),
    'finds the network again': 'opening',
    retries(_, snapshot, before) {
      if (before.matches('unreachable')) expectState(snapshot, 'opening');
      else sendsPicturesOrRests(snapshot);
    },
    'it is read': (_, { value, context }) =>
      expectState({ value }, SCREEN_OF_STATUS[context.current.status] ?? 'mapping'),
    discards: 'discarding',
    'answers a question': stays((_, { context }) => expect(context.answers.promo).toBe('price')),
    'the upload advances': stays((_, { context }) => expect(context.progress).toBe(0.5)),
    'stops the upload': (_, { value, context }, before) => {
      expectState({ value }, context.id === undefined ? 'choosing' : 'mapping');
      expect(context.pictures).toHaveLength(before.context.sentPictures);
    },
    'the sheet arrives': (_, { value, context }, before) => {
      sendsPicturesOrRests({ value, context });
      expect(context.current.fileName).toBe(before.context.sheet.name);
      expect(unsentPictures(context)).toEqual(before.context.pictures);
      expect(mappingOf(context).map(({ field }) => field)).toEqual(['name', 'price', 'stock']);
      expect(context.fetchesPictures).toBe(false);
    },
    'the sheet is lost': (_, { value, context }, before) => {
      sendsPicturesOrRests({ value, context });
      expect(context.problem).toMatch(NETWORK_FAILURE);
      expect(context.problem).toContain(before.context.sheet.name);
      expect(context.current).toBe(before.context.current);
    },
    'the picture arrives': leadsTo('mapping', (_, { context }) =>
      expect(context.current.pictures.received).toBe(1),
    ),
    'the picture is refused': leadsTo('sendingPictures', (_, { context }) => {
      expect(context.setAside.at(-1).match(/abimee\.png/g)).toHaveLength(1);
      expect(namesOf(context.pictures)).toEqual(['photo.png']);
    }),
    'asks for the preview': (_, { value, context }, before) => {
      const isSound = mappingOf(context).some(({ field }) => field === 'name');
      expectState({ value }, isSound ? 'comparing' : 'mapping');
      expect(context.refusals).toBe(before.context.refusals + Number(!isSound));
    },
    'ticks the download': leadsTo('comparing', (_, { context }, before) =>
      expect(context.fetchesPictures).toBe(!before.context.fetchesPictures),
    ),
    'reopens the columns': leadsTo('mapping', (_, { context }) =>
      expect(context.problem).toBeUndefined(),
    ),
    confirms: (_, { value, context }) =>
      expectState({ value }, context.current.fileName === 'barren.csv' ? 'reviewing' : 'applying'),
    'the work starts': stays((_, { value, context }) =>
      expect(context.current.status).toBe(WORKS[value].during),
    ),
    'contact is lost': stays((_, { context }) => expect(context.isOutOfTouch).toBe(true)),
    'the work ends': ({ services }, { value, context }, before) => {
      expectState({ value }, OUTCOMES[before.value]);
      expect(context.problem).toBeUndefined();
      expect(context.fetchesPictures).toBe(before.context.fetchesPictures);
      if (value !== 'reviewing') expect(services.answers.forget).toHaveBeenCalled();
      services.answers.forget.mockClear();
    },
    'the order is lost': (_, { value, context }, before) => {
      expectState({ value }, before.value === 'applying' ? 'reviewing' : 'reported');
      expect(context.problem).toMatch(NETWORK_FAILURE);
    },
    'the import is gone': 'expired',
    'the server fails': (_, { value, context }, before) => {
      expectState({ value }, before.value === 'sendingPictures' ? 'mapping' : 'unreachable');
      expect(context.problem).toBeDefined();
      expect(unsentPictures(context)).toEqual(unsentPictures(before.context));
    },
    'asks to undo': (_, { value, context }) =>
      expectState(
        { value },
        context.current.fileName === 'barren.csv' ? 'reported' : 'confirmingUndo',
      ),
    'confirms the undoing': 'undoing',
    'keeps the import': 'reported',
    'it is discarded': leadsTo('choosing', async (_, __, { context: { id } }) =>
      expect((await server.owner.get(`/api/imports/${id}`)).status).toBe(404),
    ),
    'it is not discarded': 'choosing',
    'goes back to the start': (_, { value }, before) =>
      expectState({ value }, before.context.id === undefined ? before.value : 'choosing'),
  },
  states: {
    choosing: (_, { context }) => expect(context.current).toBeUndefined(),
    comparing: (_, { context }) => expect(context.problem).toBeUndefined(),
    undone: (_, { context }) =>
      expect(context.current.undone).toEqual({ removed: 1, restored: 0, kept: 0 }),
  },
  always({ services }, snapshot) {
    expectBusyOnlyIn(snapshot, 'opening', 'discarding', ...SENDING, ...Object.keys(WORKS));
    expect(snapshot.hasTag('sending')).toBe(SENDING.includes(snapshot.value));
    expect(services.navigation.current()).toBe(importLocation({ id: snapshot.context.id }));
  },
});
