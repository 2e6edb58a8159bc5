import { expect } from 'vitest';
import { accessibilityCheck } from '#tests/support/accessibility.ts';
import { callsAs } from '#tests/support/admin-calls.ts';
import { test } from '#tests/support/browser.ts';
import { moveOrder, place, sell, stockOf } from '#tests/support/orders.ts';
import { see, seeNo, seeText, seeValue } from '#tests/support/see.ts';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

test('a parcel is shipped, refused and taken back, and a customer cancels another', async ({
  shop,
  admin,
  openPage,
  problems,
}) => {
  const owner = callsAs(shop, admin);
  const credentials = { name: 'Cliente', email: 'cliente@example.com', password: 'Moustaches7' };
  const customer = { userInfo: (await owner.post('/api/users', credentials)).body };
  const buyer = callsAs(shop, customer);
  const [ball, bowl] = [await sell(owner, { name: 'Balle' }), await sell(owner, { name: 'Bol' })];
  const earlier = await place(buyer, [{ product: ball, qty: 1 }]);
  await moveOrder(owner, earlier._id, 'confirm', { type: 'ship', courier: 'Rapide Poste' });
  const order = await place(
    buyer,
    [ball, bowl].map((product) => ({ product, qty: 2 })),
  );

  const desk = await openPage('phone', { as: admin });
  const dialog = desk.getByRole('dialog');
  await desk.goto(`/order/${order._id}`);
  await press(desk, 'Confirmer');
  await press(desk, 'Expédier');
  await seeValue(dialog.getByRole('combobox', { name: 'Transporteur' }), 'Rapide Poste');
  await dialog.getByLabel('Numéro de suivi').fill('RP42');
  await dialog.getByLabel('Note interne').fill('Carton fragile');
  expect(await accessibilityCheck()(desk)).toEqual([]);
  await press(dialog, 'Marquer comme expédiée');
  await press(desk, "Corriger l'expédition");
  await dialog.getByLabel('Numéro de suivi').fill('RP43');
  await press(dialog, 'Enregistrer');
  await seeText(desk.getByRole('main'), /Commande modifiée.*RP42 → RP43/);
  await press(desk, 'Définir comme terminé');
  await press(desk, 'Marquer comme payée et livrée');
  await see(desk.getByText(/^Livré à/));
  await press(desk, "Annuler l'encaissement");
  await press(dialog, 'Rouvrir la commande');
  await see(desk.getByText('Pas encore payé'));
  await press(desk, 'Colis refusé');
  await press(dialog, 'Noter le refus');
  await press(desk, 'Noter un retour');
  await seeText(dialog, 'rien à rembourser');
  await dialog.getByLabel('2 × Bol').check();
  await press(dialog, 'Enregistrer le retour');
  await seeText(desk.getByRole('main'), /Carton fragile.*pas remis en stock : 2 × Bol/);
  await seeNo(desk.getByRole('button', { name: /Noter|Définir|Annuler|Encaisser/ }));
  expect([await stockOf(owner, ball), await stockOf(owner, bowl)]).toEqual([9, 8]);
  await desk.getByRole('link', { name: 'Écritures de cette commande' }).click();
  await see(desk.getByRole('heading', { name: `Journal · Commande n° ${order.number}` }));

  const shopper = await openPage('phone', { as: customer });
  const main = shopper.getByRole('main');
  await shopper.goto(`/order/${order._id}`);
  await seeText(main, /confirmée.*expédié.*Rapide Poste.*RP43.*refusé.*revenu à la boutique/);
  await seeNo(main.getByText(/Carton fragile|Pas encore|Payé à/));

  const regretted = await place(buyer, [{ product: bowl, qty: 3 }]);
  await shopper.goto(`/order/${regretted._id}`);
  await desk.goto(`/order/${regretted._id}`);
  await see(desk.getByRole('button', { name: 'Définir comme terminé' }));
  await press(shopper, 'Annuler ma commande');
  await press(shopper, "Confirmer l'annulation");
  await see(main.getByText('Commande annulée'));
  expect(await stockOf(owner, bowl)).toBe(8);

  expect(problems).toEqual([]);
  await press(desk, 'Définir comme terminé');
  await seeNo(desk.getByRole('button', { name: /Confirmer|Définir|Encaisser/ }));
  await seeText(desk.getByRole('main').getByRole('alert'), 'annulée');
  // The refusal that the stale page was answered.
  problems.splice(0);
});
