import { expect, test } from 'vitest';
import {
  cartLinkFor,
  pathOf,
  readCartLink,
  redirectTargetOf,
  withRedirect,
} from '#domain/shared/links.ts';

const PRODUCT = { _id: 'p1', sizes: ['1,5 kg & +'], imagesColors: ['#1f5fa8'], hasColors: true };

test('a cart link reads back as the first size and colour', () => {
  const link = cartLinkFor(PRODUCT, 'aB3dE');
  expect(link).toMatch(/^\/cart\/p1\?qty=1&color=1f5fa8&size=[^&]+&requestId=aB3dE$/);
  expect(readCartLink(link)).toEqual({
    product: 'p1',
    qty: 1,
    size: '1,5 kg & +',
    color: '#1f5fa8',
    requestId: 'aB3dE',
  });
});

test.each([
  '/cart?qty=1&color=000000&size=S&requestId=a',
  '/cart/p1?color=000000&size=S&requestId=a',
  '/cart/p1?qty=0&color=000000&size=S&requestId=a',
  '/cart/p1?qty=1.5&color=000000&size=S&requestId=a',
  '/cart/p1?qty=1&size=S&requestId=a',
  '/cart/p1?qty=1&color=000000&requestId=a',
  '/cart/p1?qty=1&color=000000&size=S',
  '/shop/p1?qty=1&color=000000&size=S&requestId=a',
])('%s adds nothing', (location) => {
  expect(readCartLink(location)).toBeUndefined();
});

test.each([
  ['/login', '/'],
  ['/login?redirect=shipping', '/shipping'],
  ['/login?redirect=/profile%3FshowOrders%3Dtrue', '/profile?showOrders=true'],
  ['/login?redirect=https://example.com/x', '/'],
  ['/login?redirect=//example.com', '/'],
  ['/login?redirect=/%5Cexample.com', '/'],
  ['/login?redirect=/.//example.com', '/'],
  ['/login?redirect=javascript:alert(1)', '/'],
  ['/login?redirect=http://', '/'],
  ['/login?redirect=/register', '/'],
])('%s leads to %s', (location, target) => {
  expect(redirectTargetOf(location)).toBe(target);
});

test('a redirect stays readable, and survives the round trip', () => {
  expect(withRedirect('/login', '/')).toBe('/login');
  expect(withRedirect('/register', '/shipping')).toBe('/register?redirect=/shipping');
  expect(redirectTargetOf(withRedirect('/login', '/shop?cg=Chat&page=2'))).toBe(
    '/shop?cg=Chat&page=2',
  );
});

test('a path has no trailing slash, except the root', () => {
  expect(['/', '/cart/', '/cart/?a=b#c', '//x'].map(pathOf)).toEqual([
    '/',
    '/cart',
    '/cart',
    '//x',
  ]);
});
