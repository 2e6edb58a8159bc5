import { describe, expect, test, vi } from 'vitest';
import { infoMessages } from '#domain/messages/info.ts';
import { orderPageMessages } from '#domain/messages/order-page.ts';
import { productMessages } from '#domain/messages/product.ts';
import { validationMessages } from '#domain/messages/validation.ts';
import { reviewForm } from '#machines/catalogue/review-form.ts';
import { contactForm } from '#machines/shared/contact-form.ts';
import { copyLink } from '#machines/shared/copy-link.ts';
import { useApi } from '#tests/support/api.ts';
import { sell } from '#tests/support/orders.ts';
import { carryOut, openApp, submit, success } from '#tests/support/screens.ts';
import * as french from '#domain/texts/fr/server.ts';

const api = useApi();

test('a review needs a rating and at most 2000 characters, then empties its form', async () => {
  const { reviews } = productMessages;
  const id = await sell(await api.admin());
  const app = await openApp(api, await api.customer());
  const onPublished = vi.fn();
  const form = reviewForm(id, onPublished);

  expect((await submit(app, form, { comment: 'a'.repeat(2001) })).errors).toEqual({
    rating: reviews.ratingRequired,
    comment: reviews.commentTooLong(2000),
  });
  const comment = 'a'.repeat(2000);
  const { values } = await submit(app, form, { rating: '4', comment });
  expect(values).toEqual({ rating: '', comment: '' });
  expect(app.sent()).toEqual([[`POST /api/products/${id}/reviews`, { rating: 4, comment }]]);
  expect((await api.get(`/api/products/${id}`)).body).toMatchObject({ numReviews: 1, rating: 4 });
  expect(app.notices).toEqual([success(reviews.published)]);
  expect(onPublished).toHaveBeenCalledOnce();
});

describe('the contact form', () => {
  test('it needs a message of at most 1200 characters, and no e-mail or a real one', async () => {
    const { messageRequired, messageTooLong } = infoMessages.contact;
    const app = await openApp(api);
    const errorsOf = async (values) => (await submit(app, contactForm(vi.fn()), values)).errors;
    expect(await errorsOf({})).toEqual({ message: messageRequired });
    expect(await errorsOf({ message: 'a'.repeat(1200) })).toEqual({});
    expect(await errorsOf({ email: 'leila', message: 'a'.repeat(1201) })).toEqual({
      email: validationMessages.emailInvalid,
      message: messageTooLong(1200),
    });
  });

  test.each([
    ['', 'Bonjour'],
    [' leila@example.com ', 'Bonjour\r\n\r\nMe répondre à : leila@example.com'],
  ])(
    'from "%s" it opens the mail program, keeps the text and calls nobody',
    async (email, body) => {
      const app = await openApp(api);
      app.applySettings({ ...app.settings(), email: 'boutique@example.com' });
      const openMail = vi.fn();
      const { values } = await submit(app, contactForm(openMail), { email, message: 'Bonjour' });
      const link = `mailto:boutique@example.com?subject=Client&body=${encodeURIComponent(body)}`;
      expect(openMail.mock.calls).toEqual([[link]]);
      expect([values.message, app.sent()]).toEqual(['Bonjour', []]);
    },
  );
});

test('copying the tracking link says whether it worked', async () => {
  const { copied, notCopied } = orderPageMessages.tracking;
  const app = await openApp(api);
  const command = copyLink('http://shop.test/order/1', french.orderPage.tracking);
  await carryOut(app, command);
  expect(app.clipboard.copied).toEqual(['http://shop.test/order/1']);
  vi.spyOn(app.clipboard, 'write').mockRejectedValue(new Error('Not allowed'));
  await carryOut(app, command);
  expect(app.notices).toEqual([success(copied), { tone: 'error', text: notCopied }]);
});
