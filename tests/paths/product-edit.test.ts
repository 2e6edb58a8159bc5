import sharp from 'sharp';
import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { place } from '#tests/support/orders.ts';
import {
  conflictModel,
  lostAnswerModel,
  lostRequestModel,
  MISTAKES,
  newRowModel,
  photoChosen,
  RED,
  uploadModel,
  validationModel,
} from './models/product-edit.ts';
import { listProduct } from './support/catalogue.ts';
import { asDemoted, expectState, testEveryPath, useServer } from './support/replay.ts';
import { forEach, leadsTo } from './support/screen-results.ts';
import { BLUE } from './support/samples.ts';

const server = useServer();

const READ = /^GET \/api\/products/;
const SAVE = /^PUT \/api\/products/;
const UPLOAD = /upload$/;
const COLORS = /dominant_colors$/;

const OPENED = { open: { form: { editing: 'untouched' }, uploads: 'idle' } };
const UPLOADING = { open: { form: { editing: 'edited' }, uploads: { working: 'sending' } } };

const pictureOf = (background) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .png()
    .toBuffer();
const [bluePicture, greenPicture] = await Promise.all([BLUE, '#008000'].map(pictureOf));

async function arrange() {
  const { fileUrl } = (await server.owner.upload(bluePicture)).body;
  const product = await listProduct(server, {
    sizesSkus: [crypto.randomUUID(), crypto.randomUUID()],
    images: [fileUrl, '/red.jpg'],
    imagesColors: [BLUE, RED],
  });
  const services = createServices(server, { hold: /./, token: server.owner.token });
  return {
    services,
    product,
    input: { app: services, id: product._id },
    mistakes: new Set(),
    saves: 0,
  };
}

const storedProduct = async ({ product }) =>
  (await server.owner.get(`/api/products/${product._id}`)).body;

const FIELD_NAMED_FOR = {
  'unticks every category': 'category',
  'repeats a reference': 'sizesSkus.1',
  'repeats a colour': 'imagesColors.1',
  'erases the name': 'name',
  'types a word for the stock': 'countInStock',
};

/** A repeated size is dropped with its reference, which is then no longer a mistake. */
const blockingMistakes = ({ mistakes }) =>
  Object.keys(FIELD_NAMED_FOR).filter(
    (name) =>
      mistakes.has(name) && !(name === 'repeats a reference' && mistakes.has('repeats a size')),
  );

const makeMistake = (name) => (world) => {
  world.send(MISTAKES[name].edit(world.actor.getSnapshot().context.form));
  world.mistakes.add(name);
};

const savesSent = ({ services }) =>
  services.wire.calls.filter(({ name }) => SAVE.test(name)).length;

const endSave = (how) => async (world) => {
  await world.services.wire[how](SAVE);
  world.saves += 1;
};

function isSavedUnlessRefused(world, snapshot, before) {
  const isRefused = blockingMistakes(world).length > 0;
  expectState(snapshot, isRefused ? 'open.form.editing.refused' : 'open.form.saving');
  // The view moves the focus each time that this count grows.
  expect(snapshot.context.refusals).toBe(before.context.refusals + Number(isRefused));
}

testEveryPath(validationModel, {
  arrange,
  results: {
    ...Object.fromEntries(Object.keys(MISTAKES).map((name) => [name, 'open.form.editing.edited'])),
    'the product comes'(_, snapshot) {
      expectState(snapshot, OPENED);
      expect(snapshot.context.form.name).toBe('Croquettes chaton');
      expect(snapshot.context.failure).toBeUndefined();
    },
    'the product does not come': 'loadFailed',
    'tries again': 'loading',
    'the connection comes back': 'loading',
    submits(world, snapshot, before) {
      const { mistakes } = world;
      const asks = mistakes.has('repeats a size') && !mistakes.has('unticks every category');
      if (asks) expectState(snapshot, 'open.form.checking.confirmingLosses');
      else isSavedUnlessRefused(world, snapshot, before);
    },
    'confirms the duplicates': isSavedUnlessRefused,
    'declines the duplicates': 'open.form.editing.edited',
    'the product is saved': 'open.form.editing.saved',
    'the save is refused': 'open.form.editing.saveFailed',
  },
  acceptedIn: {
    'tries again': ['loadFailed'],
    'the connection comes back': ['loadFailed'],
    submits: ['open.form.editing'],
  },
  moves: {
    ...Object.fromEntries(Object.keys(MISTAKES).map((name) => [name, makeMistake(name)])),
    'the product comes': ({ services }) => services.wire.answer(READ),
    'the product does not come': ({ services }) => services.wire.drop(READ),
    'the product is saved': endSave('answer'),
    'the save is refused': (world) => asDemoted(server, () => endSave('answer')(world)),
  },
  states: {
    loadFailed: (_, { context }) => expect(context.failure.code).toBe('network'),
    async 'open.form.editing.refused'(world, { context }) {
      expect(Object.keys(context.errors)).toEqual([FIELD_NAMED_FOR[blockingMistakes(world)[0]]]);
      expect(savesSent(world)).toBe(world.saves);
      expect(await storedProduct(world)).toEqual(world.product);
    },
    'open.form.checking.confirmingLosses'({ mistakes }, { context }) {
      expect(mistakes).not.toContain('unticks every category');
      expect(context.duplicateSizes).toEqual(['400 g']);
    },
    'open.form.saving': (world) => expect(blockingMistakes(world)).toEqual([]),
    'open.form.editing.saveFailed'({ mistakes }, { context }) {
      expect(context.failure.status).toBe(403);
      expect(context.form.sizes[1].name).toBe(mistakes.has('repeats a size') ? '400 g' : '2 kg');
    },
    async 'open.form.editing.saved'(world) {
      const kept = world.mistakes.has('repeats a size') ? 1 : 2;
      expect(await storedProduct(world)).toMatchObject({
        sizes: ['400 g', '2 kg'].slice(0, kept),
        sizesPrices: [19.99, 74.5].slice(0, kept),
        promotion: 15,
        countInStock: 3,
      });
      expect(world.services.notices.at(-1).tone).toBe('success');
    },
  },
});

const secondRowOf = ({ actor }) => actor.getSnapshot().context.form.pictures[1];

const choose = (name, bytes) => async (world) => {
  world.send(photoChosen(name, bytes));
  // A picture's address depends on its content alone.
  world.url = (await server.owner.upload(bytes)).body.fileUrl;
};

/** The results of a form whose save waits for its uploads, then goes unless it `isRefused`. */
function awaitingUploads(isRefused) {
  const outcome = (world) => (isRefused(world) ? 'open.form.editing.refused' : 'open.form.saving');
  return {
    submits: (world, snapshot, before) =>
      expectState(
        snapshot,
        before.hasTag('uploading') ? 'open.form.editing.awaitingUploads' : outcome(world),
      ),
    ...forEach(
      ['the upload does not get through', 'its colour is found', 'its colour is not found'],
      leadsTo('open.uploads.idle', (world, snapshot, before) => {
        if (before.matches('open.form.editing.awaitingUploads'))
          expectState(snapshot, outcome(world));
      }),
    ),
  };
}

testEveryPath(uploadModel, {
  arrange,
  results: {
    ...awaitingUploads((world) => secondRowOf(world)?.url === world.product.images[0]),
    'the product comes': OPENED,
    'chooses a new photo': UPLOADING,
    'chooses the first photo again': UPLOADING,
    'picks a colour meanwhile': 'open.form.editing.edited',
    'half of it is sent': (_, { context }) => expect(context.progress).toBe(0.5),
    'it is stored': 'open.uploads.working.detectingColor',
    'removes its row': 'open.uploads.idle',
  },
  moves: {
    'the product comes': ({ services }) => services.wire.answer(READ),
    'chooses a new photo': choose('green.png', greenPicture),
    'chooses the first photo again': choose('blue.png', bluePicture),
    'it is stored': ({ services }) => services.wire.answer(UPLOAD),
    async 'the upload does not get through'(world) {
      await world.services.wire.drop(UPLOAD);
      await expect.poll(() => secondRowOf(world).refusal).toMatch(/\.png.*connexion/);
    },
    async 'its colour is found'(world) {
      const { isColorPicked } = secondRowOf(world);
      const found = await server.owner.post('/api/utils/get_dominant_colors', {
        urls: [world.url],
      });
      await world.services.wire.answer(COLORS);
      await expect
        .poll(() => secondRowOf(world).color)
        .toBe(isColorPicked ? RED : found.body.dominant_colors[0]);
    },
    'its colour is not found': ({ services }) => services.wire.drop(COLORS),
  },
  states: {
    'open.uploads.working.detectingColor': (world) =>
      expect(secondRowOf(world).url).toBe(world.url),
    'open.form.editing.awaitingUploads'(world, snapshot) {
      expectState(snapshot, 'open.uploads.working');
      expect(savesSent(world)).toBe(0);
    },
    'open.form.editing.refused'(world, { context }) {
      expect(world.url).toBe(world.product.images[0]);
      expect(Object.keys(context.errors)).toEqual([expect.stringMatching(/^images(Colors)?\.1$/)]);
    },
    async 'open.form.saving'(world, { context }) {
      const sent = () => world.services.wire.calls.find(({ name }) => SAVE.test(name))?.body;
      await expect.poll(sent, { interval: 1 }).toMatchObject({
        _id: world.product._id,
        Images: context.form.pictures.map(({ url }) => url),
      });
    },
  },
});

testEveryPath(newRowModel, {
  arrange,
  moves: {
    'the product comes': ({ services }) => services.wire.answer(READ),
    'the upload does not get through': ({ services }) => services.wire.drop(UPLOAD),
  },
  results: {
    ...awaitingUploads(() => true),
    'the product comes': OPENED,
    'drops a photo': UPLOADING,
  },
  always(world, snapshot) {
    expect(snapshot.matches('open.form.saving')).toBe(false);
    expect(savesSent(world)).toBe(0);
  },
  states: {
    'open.form.editing.refused': (_, { context }) =>
      expect(context.form.pictures[2].refusal).toMatch(/green\.png.*connexion/),
  },
});

const RENAMING = {
  'the product comes': OPENED,
  renames: 'open.form.editing.edited',
  submits: 'open.form.saving',
};

testEveryPath(conflictModel, {
  arrange,
  moves: {
    'the product comes': ({ services }) => services.wire.answer(READ),
    async 'a unit was sold meanwhile'({ services, product }) {
      await place(server.owner, [{ product: product._id, size: '400 g', color: BLUE, qty: 1 }]);
      await services.wire.answer(SAVE);
    },
    'it is read again': ({ services }) => services.wire.answer(READ),
    'it cannot be read again': ({ services }) => services.wire.drop(READ),
  },
  results: {
    ...RENAMING,
    'a unit was sold meanwhile': 'open.form.rereading',
    async 'it is read again'(world, snapshot, { context: before }) {
      expectState(snapshot, 'open.form.editing.outdated');
      const { countInStock, version } = await storedProduct(world);
      const theirs = String(countInStock);
      expect(snapshot.context).toMatchObject({
        version,
        form: { name: 'Croquettes junior', countInStock: theirs },
        changes: [{ label: 'Quantité en stock', before: before.form.countInStock, theirs }],
        refusals: before.refusals + 1,
      });
    },
    'it cannot be read again'(_, snapshot, before) {
      expectState(snapshot, 'open.form.editing.saveFailed');
      expect(snapshot.context).toMatchObject({ form: before.context.form, failure: { status: 0 } });
    },
  },
  always: async (world) => expect((await storedProduct(world)).name).toBe(world.product.name),
});

for (const [model, how, state, name] of [
  [lostRequestModel, 'drop', 'saveFailed', 'Croquettes chaton'],
  [lostAnswerModel, 'loseAnswer', 'saved', 'Croquettes junior'],
]) {
  testEveryPath(model, {
    arrange,
    moves: {
      'the product comes': ({ services }) => services.wire.answer(READ),
      'no answer comes': ({ services }) => services.wire[how](SAVE),
      'it is read again': ({ services }) => services.wire.answer(READ),
    },
    results: {
      ...RENAMING,
      'no answer comes': 'open.form.rereading',
      async 'it is read again'(world, snapshot) {
        expectState(snapshot, `open.form.editing.${state}`);
        expect(snapshot.context.form.name).toBe('Croquettes junior');
        expect(snapshot.context.failure?.code).toBe(how === 'drop' ? 'network' : undefined);
        expect((await storedProduct(world)).name).toBe(name);
      },
    },
  });
}
