import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { moveOrder, place, sell } from '#tests/support/orders.ts';
import { orderCompletionModels } from './models/order-completion.ts';
import { expectState, testEveryPath, useServer } from './support/replay.ts';

const server = useServer();

const STEPS_TO = { new: [], shipped: [], paid: ['pay'], delivered: ['pay', 'deliver'] };

const arrange = (status) => async () => {
  const { owner } = server;
  let order = await place(await server.customer(), [{ product: await sell(owner), qty: 1 }]);
  if (status === 'shipped') order = await moveOrder(owner, order._id, 'confirm', 'ship');
  for (const step of STEPS_TO[status]) {
    order = (await owner.put(`/api/orders/${order._id}/${step}`)).body;
  }
  const services = createServices(server, { hold: /PUT/, token: owner.token });
  const reported = [];
  const onChange = (changed) => reported.push(changed);
  return { services, order, reported, input: { app: services, order, onChange }, status };
};

const storedOrder = async ({ order }) => (await server.owner.get(`/api/orders/${order._id}`)).body;

/** Ends the call that must now be waiting: it never comes if the machine made the other one. */
const end = (step, how, status) => async (world) => {
  await world.services.wire[how](new RegExp(`^PUT /api/orders/${world.order._id}/${step}$`));
  world.status = status ?? world.status;
};

for (const model of orderCompletionModels) {
  testEveryPath(model, {
    arrange: arrange(model.status),
    moves: {
      'presses the button': ({ send, reported, order }, event) =>
        send({ ...event, order: reported.at(-1) ?? order }),
      'the payment is recorded': end('pay', 'answer', 'paid'),
      'the payment does not get through': end('pay', 'drop'),
      "the payment's answer is lost": end('pay', 'loseAnswer', 'paid'),
      'the delivery is recorded': end('deliver', 'answer', 'delivered'),
      'the delivery does not get through': end('deliver', 'drop'),
    },
    results: {
      'presses the button': (_, snapshot, { context }) => {
        const unpaid = model.status === 'shipped' ? 'asking' : 'paying';
        expectState(snapshot, context.order.isPaid ? 'delivering' : unpaid);
        expect(snapshot.context.failure).toBeUndefined();
      },
      'the payment is recorded': 'delivering',
      'the payment does not get through': 'payFailed',
      "the payment's answer is lost": 'delivering',
      ...(model.status === 'shipped' && { agrees: 'paying', 'backs out': 'unpaid' }),
      'the delivery does not get through': 'deliverFailed',
      'the delivery is recorded'({ services, order }, { value, status }) {
        expectState({ value }, 'completed');
        expect(status).toBe('done');
        const text = expect.stringContaining(`n° ${order.number}`);
        expect(services.notices).toEqual([{ tone: 'success', text }]);
      },
    },
    acceptedIn: { 'presses the button': ['unpaid', 'paid', 'payFailed', 'deliverFailed'] },
    async always(world, { context }) {
      expect(world.reported.at(-1) ?? world.order).toBe(context.order);
      const { status, history } = await storedOrder(world);
      expect(status).toBe(world.status);
      const steps = history.slice(model.status === 'shipped' ? 3 : 1);
      expect(steps.map(({ type }) => type)).toEqual(STEPS_TO[status]);
      const calls = world.services.wire.namesOfCalls().map((name) => name.split('/').at(-1));
      expect(calls.join(' ')).not.toContain('deliver pay');
    },
    states: {
      unpaid: () => expect(['new', 'shipped']).toContain(model.status),
      paid: () => expect(model.status).toBe('paid'),
      payFailed: (_, { context }) => expect(context.failure.code).toBe('network'),
      deliverFailed: (_, { context }) =>
        expect(context).toMatchObject({
          order: { isPaid: true, isDelivered: false },
          failure: { code: 'network' },
        }),
      async completed(world, { context }) {
        expect(context.order).toEqual(await storedOrder(world));
        expect(context.order.deliveredAt > context.order.paidAt).toBe(true);
      },
    },
  });
}
