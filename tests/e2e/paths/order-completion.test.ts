import { expect } from 'vitest';
import { moveOrder, place, sell } from '#tests/support/orders.ts';
import { see, seeNo, seeText } from '#tests/support/see.ts';
import { orderCompletionModel } from './models/order-completion.ts';
import { alertOf, busyButton, main, readyButton } from './support/gestures.ts';
import { replayInBrowser } from './support/replay.ts';

const ACTION = /Définir comme terminé|Terminer : marquer comme livré/;
const UNPAID = /Pas encore payé.*Pas encore livré/;
const PAID = /Payé à \d{4}-\d\d-\d\d.*Pas encore livré/;
const DELIVERED = /Payé à \d{4}-\d\d-\d\d.*Livré à \d{4}-\d\d-\d\d/;

const shows =
  (timeline, findButton, label, alert?) =>
  async ({ page }) => {
    await seeText(main(page), timeline);
    await see(findButton(page, label));
    await (alert ? seeText(alertOf(page), alert) : seeNo(alertOf(page)));
  };

replayInBrowser(orderCompletionModel, {
  async arrange({ owner, admin, openPage }) {
    const order = await place(owner, [{ product: await sell(owner), qty: 1 }]);
    return { order, page: await openPage('desk', { as: admin }) };
  },
  calls: { pay: /^PUT .*\/pay$/, deliver: /^PUT .*\/deliver$/ },
  moves: {
    'opens a new order': ({ page, order }) => page.goto(`/order/${order._id}`),
    async 'opens a shipped order'({ page, order, owner }) {
      await moveOrder(owner, order._id, 'confirm', { type: 'ship', courier: 'Rapide' });
      await page.goto(`/order/${order._id}`);
    },
    agrees: ({ page }) => readyButton(page, 'Marquer comme payée et livrée').click(),
    'backs out': ({ page }) => readyButton(page, 'Revenir').click(),
    'presses the button': ({ page }) => readyButton(page, ACTION).click(),
    'presses it again': ({ page }) => busyButton(page, ACTION).click({ force: true }),
    'the payment does not get through': ({ calls }) => calls.drop('pay'),
    "the payment's answer is lost": ({ calls }) => calls.loseAnswer('pay'),
    'the payment is recorded': ({ calls }) => calls.pass('pay'),
    'the delivery does not get through': ({ calls }) => calls.drop('deliver'),
    "the delivery's answer is lost": ({ calls }) => calls.loseAnswer('deliver'),
    'the delivery is recorded': ({ calls }) => calls.pass('deliver'),
    'reloads the page': ({ page }) => page.reload(),
  },
  states: {
    unpaid: shows(UNPAID, readyButton, 'Définir comme terminé'),
    asking: ({ page }) => seeText(page.getByRole('alertdialog'), /Rapide a encaissé 110,70/),
    paying: shows(UNPAID, busyButton, ACTION),
    payFailed: shows(UNPAID, readyButton, 'Définir', "Le paiement n'a pas pu être enregistré"),
    paid: shows(PAID, readyButton, 'Terminer'),
    delivering: shows(PAID, busyButton, ACTION),
    deliverFailed: shows(PAID, readyButton, 'Terminer', 'mais pas la livraison'),
    completed: shows(DELIVERED, busyButton, 'Définir comme terminé'),
  },
  async always(world) {
    const { body } = await world.owner.get(`/api/orders/${world.order._id}`);
    const { isPaid, isDelivered } = world.scene;
    expect(body).toMatchObject({ isPaid, isDelivered });
    // Asking again never moves a date that is already recorded.
    for (const date of ['paidAt', 'deliveredAt']) {
      if (world.order[date]) expect(body[date]).toBe(world.order[date]);
    }
    world.order = body;
  },
});
