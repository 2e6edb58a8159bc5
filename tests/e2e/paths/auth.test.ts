import { expect } from 'vitest';
import { addToCart, liveClient, registerCustomer } from '#tests/support/live-shop.ts';
import { sell } from '#tests/support/orders.ts';
import { see, seeNo, seeText } from '#tests/support/see.ts';
import { authModel } from './models/auth.ts';
import {
  alertOf,
  busyButton,
  button,
  field,
  header,
  inOtherTab,
  link,
  main,
  newEmail,
  readyButton,
  revokeSession,
  stored,
  submitSignIn,
} from './support/gestures.ts';
import { replayInBrowser } from './support/replay.ts';

const signInLink = (page) => link(header(page), "S'identifier");
const signOutButton = (page) => readyButton(header(page), 'Se déconnecter');

async function signIn(world, password, refusal) {
  Object.assign(world, { account: world.manager, refusal });
  await signInLink(world.page).click();
  await submitSignIn(world.page, { ...world.manager, password });
}

async function register(world, email) {
  const { page, manager } = world;
  Object.assign(world, { account: { name: 'Sami', email }, refusal: /déjà/ });
  await signInLink(page).click();
  await link(main(page), 'Créez votre compte').click();
  await field(page, 'Confirmez le mot de passe').fill(manager.password);
  await field(page, 'Nom').fill('Sami');
  await field(page, 'E-mail').fill(email);
  await field(page, 'Mot de passe').fill(manager.password);
  await button(page, 'Créer mon compte').click();
}

async function rename({ page, account }) {
  account.name += ' bis';
  await field(page, 'Nom').fill(account.name);
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await button(page, 'Mettre à jour').click();
  await saved;
}

const fillCart = ({ page, product }) => addToCart(page, product);

/** The header offers to sign out, and the profile greets the account by its present name. */
async function seeSignedIn({ page, account }) {
  await see(signOutButton(page));
  const { name, email } = account;
  await expect.poll(() => stored(page, 'userInfo')).toMatchObject({ name, email });
  await link(header(page), 'Mon profil').click();
  await see(main(page).getByText(`Bonjour, ${name}`, { exact: true }));
}

replayInBrowser(authModel, {
  async arrange({ shop, owner, openPage }) {
    const { userInfo, ...credentials } = await registerCustomer(shop, newEmail());
    const { _id, name, email } = userInfo;
    await owner.put(`/api/users/${_id}`, { name, email, isAdmin: true });
    const page = await openPage('desk');
    // The path says when a sign-out fails, however slowly the test runs.
    await page.addInitScript('AbortSignal.timeout = () => new AbortController().signal');
    return { page, manager: { _id, name, ...credentials }, product: await sell(owner) };
  },
  calls: {
    signIn: /^POST \/api\/users\/login$/,
    register: /^POST \/api\/users$/,
    loadAccount: /^GET \/api\/users\/profile$/,
    revokeToken: /^POST \/api\/users\/logout$/,
  },
  moves: {
    'a visitor fills a cart': fillCart,
    'fills a cart again': fillCart,
    'submits a wrong password': (world) => signIn(world, 'Autre1234', /mot de passe/i),
    'submits the right password': (world) =>
      signIn(world, world.manager.password, 'La boutique ne répond pas'),
    'the password is refused': ({ calls }) => calls.pass('signIn'),
    'the sign-in does not get through': ({ calls }) => calls.drop('signIn'),
    'the password is accepted': ({ calls }) => calls.pass('signIn'),
    'registers a taken e-mail': (world) => register(world, world.manager.email),
    'registers a new e-mail': (world) => register(world, newEmail()),
    'the e-mail is refused': ({ calls }) => calls.pass('register'),
    'the account is created': ({ calls }) => calls.pass('register'),
    'reloads the profile': ({ page }) => page.reload(),
    'the server confirms the session': ({ calls }) => calls.pass('loadAccount'),
    'the session cannot be confirmed': ({ calls }) => calls.drop('loadAccount'),
    async 'the session had been revoked'(world) {
      await revokeSession(world);
      await world.calls.pass('loadAccount');
    },
    async 'the session ends while it is in use'(world) {
      await revokeSession(world);
      await link(main(world.page), 'Mes commandes').click();
    },
    'declines to resume': ({ page }) => button(page, 'Quitter sans reprendre').click(),
    async 'changes name in the profile'(world) {
      await button(world.page, 'Modifier le nom').click();
      await rename(world);
    },
    async 'changes name in the admin area'(world) {
      const { page, account } = world;
      const confirmed = page.waitForResponse('/api/users/profile');
      await Promise.all([confirmed, page.goto(`/admin/user/${account._id}/edit`)]);
      await rename(world);
      await page.waitForURL('/admin/userlist');
    },
    async 'signs out'(world) {
      world.session = { userInfo: await stored(world.page, 'userInfo') };
      await signOutButton(world.page).click();
    },
    async 'the token is revoked'({ calls, shop, session }) {
      await calls.pass('revokeToken');
      expect((await liveClient(shop, session).get('/api/users/profile')).status).toBe(401);
    },
    'the token cannot be revoked': ({ calls }) => calls.drop('revokeToken'),
    async 'signs in from another tab'(world) {
      world.account = world.manager;
      await inOtherTab(world.page, '/login', async (tab) => {
        await submitSignIn(tab, world.manager);
        await see(signOutButton(tab));
      });
    },
    'signs out from another tab': ({ page }) =>
      inOtherTab(page, '/about', async (tab) => {
        await signOutButton(tab).click();
        await see(signInLink(tab));
      }),
  },
  states: {
    async 'visitor.anonymous'({ page }) {
      await see(signInLink(page));
      await seeNo(alertOf(page));
    },
    async 'visitor.refused'({ page, refusal }) {
      await seeText(alertOf(page), refusal);
      await see(readyButton(main(page), /S'identifier|Créer mon compte/));
    },
    'visitor.expired': ({ page }) => seeText(main(page), 'Votre session a pris fin.'),
    'visitor.interrupted': ({ page }) =>
      seeText(page.getByRole('dialog'), 'Votre session a expiré.'),
    async 'visitor.signedOut'({ page }) {
      await see(button(main(page), "S'identifier"));
      await seeNo(page.getByText('Votre session a pris fin.'));
    },
    signingIn: ({ page }) => see(busyButton(page, "S'identifier")),
    registering: ({ page }) => see(busyButton(page, 'Créer mon compte')),
    // The stored session serves at once: only the held call tells the two apart.
    'known.restoring': seeSignedIn,
    'known.signedIn': seeSignedIn,
    signingOut: ({ page }) => see(busyButton(header(page), 'Se déconnecter')),
  },
  async always({ page, scene, state }) {
    const cartSize = async () => (await stored(page, 'cartItems')).length;
    await expect.poll(cartSize).toBe(scene.hasCart ? 1 : 0);
    if (!state.matches('known')) expect(await stored(page, 'userInfo')).toBeNull();
  },
});
