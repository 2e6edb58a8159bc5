import sharp from 'sharp';
import { expect, test } from 'vitest';
import { initialTransition, transition } from 'xstate';
import { createServices } from '#tests/support/device.ts';
import { pictureUploadModel, TWENTY_MEGABYTES } from './models/picture-upload.ts';
import { testEveryPath, useServer } from './support/replay.ts';
import { expectBusyOnlyIn, forEach, leadsTo } from './support/screen-results.ts';

const server = useServer();
const TOO_LARGE = new File([new Uint8Array(TWENTY_MEGABYTES + 1)], 'poster.png');
const CHOICES = ['chooses a picture', 'chooses a file that is too large'];

const pictureOf = (width) =>
  sharp({ create: { width, height: 8, channels: 3, background: 'blue' } })
    .png()
    .toBuffer();

const refusedWith = (cause) =>
  leadsTo('refused', (_, { context }) => expect(context.refusal).toMatch(cause));

testEveryPath(pictureUploadModel, {
  arrange() {
    const services = createServices(server, { hold: /./, token: server.owner.token });
    const world = { services, input: { app: services }, uploads: 0, handedOver: [] };
    services.network.withProgress = (report) => {
      world.report = report;
      return services.wire.transport;
    };
    return world;
  },
  acceptedIn: {
    ...forEach(CHOICES, ['idle', 'sending', 'refused']),
    'half of it is sent': ['sending'],
    dismisses: ['sending', 'refused'],
  },
  moves: {
    async 'chooses a picture'(world, event) {
      world.bytes = await pictureOf(8 + ++world.uploads);
      world.send({ ...event, file: new File([world.bytes], 'logo.png', { type: 'image/png' }) });
    },
    'chooses a file that is too large': ({ send }, event) => send({ ...event, file: TOO_LARGE }),
    'half of it is sent': ({ report }) => report(0.5),
    'it is stored': ({ services }) => services.wire.answer(),
    'it does not get through': ({ services }) => services.wire.drop(),
  },
  results: {
    'chooses a picture': leadsTo('sending', (_, { context }) => expect(context.progress).toBe(0)),
    'chooses a file that is too large': refusedWith(/poster\.png.*20 Mo/),
    'half of it is sent': leadsTo('sending', (_, { context }) =>
      expect(context.progress).toBe(0.5),
    ),
    // A picture's address depends on its content alone, so this is the last one chosen.
    'it is stored': leadsTo('idle', async ({ bytes, handedOver }) => {
      const url = (await server.owner.upload(bytes)).body.fileUrl;
      handedOver.push({ type: 'picture.uploaded', url });
    }),
    'it does not get through': refusedWith(/logo\.png.*connexion/),
    dismisses: 'idle',
  },
  async always({ services, uploads, emitted, handedOver }, snapshot) {
    expectBusyOnlyIn(snapshot, 'sending');
    expect(snapshot.context.refusal !== undefined).toBe(snapshot.matches('refused'));
    expect(emitted).toEqual(handedOver);
    await expect.poll(() => services.wire.calls, { interval: 1 }).toHaveLength(uploads);
  },
});

test('a file of exactly 20 MB is sent', () => {
  const { machine } = pictureUploadModel;
  const [idle] = initialTransition(machine, {});
  const file = { name: 'poster.png', size: TWENTY_MEGABYTES };
  expect(transition(machine, idle, { type: 'file.chosen', file })[0].value).toBe('sending');
});
