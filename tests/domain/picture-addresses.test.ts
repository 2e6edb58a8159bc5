import { expect, test } from 'vitest';
import { importPictureMessages } from '#domain/messages/import-pictures.ts';
import {
  causeAgainst,
  isPublicAddress,
  webAddressOf,
} from '#server/exchange/imports/pictures/address-rule.ts';

// These are pure functions: no address here is resolved or called.
const messages = importPictureMessages.download;

test('special addresses are not public, however they are wrapped', () => {
  const special = `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 100.127.255.255 127.0.0.1 127.255.0.9
    168.63.129.16 169.254.0.7 172.16.0.1 172.31.255.255 192.0.0.8 192.0.2.1 192.168.1.1 198.18.0.1
    198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:10.0.0.1
    ::ffff:7f00:1 64:ff9b::a00:1 64:ff9b:1::1 100::1 2001::1 2001:db8::1 2002:a00:1:: fc00::1
    fd12::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1 0x7f.1 2130706433 photos`.split(/\s+/);
  expect(special.filter(isPublicAddress)).toEqual([]);
});

test('their neighbours are public', () => {
  const neighbours = ['11.0.0.1', '100.128.0.1', '172.32.0.1', '193.95.0.1', '2c0f:f000::1'];
  expect(neighbours.filter(isPublicAddress)).toEqual(neighbours);
});

test.each([
  ['http://2130706433/a.jpg', messages.notPublic],
  ['http://0x7f.1/a.jpg', messages.notPublic],
  ['http://0300.0250.1.1/a.jpg', messages.notPublic],
  ['http://１０.０.０.１/a.jpg', messages.notPublic],
  ['http://10.0.0.1./a.jpg', messages.notPublic],
  ['https://[::ffff:192.168.0.1]/a.jpg', messages.notPublic],
  ['https://moi:secret@photos.test/a.jpg', messages.credentials],
  ['ftp://photos.test/a.jpg', messages.notWeb],
  ['https://photos.test/a.jpg', undefined],
])('%s is judged by its text', (address, cause) => {
  expect(causeAgainst(new URL(address), isPublicAddress)?.message).toBe(cause);
});

test('only http and https make a web address', () => {
  expect(webAddressOf('//photos.test/é 1.jpg').href).toBe('https://photos.test/%C3%A9%201.jpg');
  const others = ['file:///a.jpg', 'C:\\a.jpg', 'a.jpg', 'http://'];
  expect(others.filter(webAddressOf)).toEqual([]);
});
