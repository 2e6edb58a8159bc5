import { expect, test } from 'vitest';
import { mailLink } from '#domain/settings/contact-links.ts';

test('typed text stays in the body of the mail', () => {
  expect(mailLink('a+b@example.com', { subject: 'Client', body: '1+1 &cc=x\né' })).toBe(
    'mailto:a%2Bb@example.com?subject=Client&body=1%2B1%20%26cc%3Dx%0D%0A%C3%A9',
  );
});
