import { describe, expect, test } from 'vitest';
import { importPictureMessages } from '#domain/messages/import-pictures.ts';
import { createDownloader } from '#server/exchange/imports/pictures/download.ts';
import { LOOPBACK, newCertificate, startSite } from '#tests/support/import-pictures.ts';

const { download: messages, causes } = importPictureMessages;

const download = (address, network, signal) =>
  createDownloader({ ...LOOPBACK, ...network }, signal)(new URL(address));
const redirectTo = (location) => (_, response) => response.writeHead(302, { location }).end();
const picture = (_, response) => response.end('photo');

test('redirects are followed, but not for ever', async () => {
  const site = await startSite((request, response) => {
    const next = { '/a': 'b', '/b': '/c', '/loop': '/loop' }[request.url];
    (next ? redirectTo(next) : picture)(request, response);
  });
  expect(String(await download(`${site.origin}/a`))).toBe('photo');
  await expect(download(`${site.origin}/loop`)).rejects.toThrow(messages.redirects);
  expect(site.asked).toEqual(['/a', '/b', '/c', ...Array(5).fill('/loop')]);
});

test('a redirect may spell its accents out, as many sites do', async () => {
  const spelled = Buffer.from('/pâtée.jpg').toString('latin1');
  const site = await startSite((request, response) => {
    (request.url === '/' ? redirectTo(spelled) : picture)(request, response);
  });
  await download(site.origin);
  expect(site.asked).toEqual(['/', encodeURI('/pâtée.jpg')]);
});

test('a picture is asked for as it is, never compressed', async () => {
  const site = await startSite(({ headers }, response) => response.end(headers['accept-encoding']));
  expect(String(await download(site.origin))).toBe('identity');
});

test("the shop's own rule keeps it from a site on its machine", async () => {
  const site = await startSite(picture);
  const withOwnRule = createDownloader({ resolve: LOOPBACK.resolve });
  for (const host of ['photos.test', '127.0.0.1', '0x7f.1', '[::ffff:127.0.0.1]']) {
    const url = new URL(`http://${host}:${site.port}/`);
    await expect(withOwnRule(url)).rejects.toThrow(messages.notPublic);
  }
  expect(site.asked).toEqual([]);
});

test('a name is resolved once for each connection, and checked each time', async () => {
  const site = await startSite(redirectTo('/again'));
  const verdicts = [true, false];
  let resolved = 0;
  const network = {
    resolve: () => (resolved++, LOOPBACK.resolve()),
    allows: () => verdicts.shift(),
  };
  await expect(download(site.origin, network)).rejects.toThrow(messages.notPublic);
  expect({ resolved, asked: site.asked }).toEqual({ resolved: 2, asked: ['/'] });
});

test('a redirect is held to the rules of the first address', async () => {
  const inner = await startSite(picture);
  const redirects = [
    [`http://127.0.0.1:${inner.port}/`, messages.notPublic],
    [`http://moi:secret@photos.test:${inner.port}/`, messages.credentials],
    [`ftp://photos.test:${inner.port}/`, messages.notWeb],
    ['http://', messages.notWeb],
  ];
  for (const [location, cause] of redirects) {
    const site = await startSite(redirectTo(location));
    const allows = () => site.asked.length === 0;
    await expect(download(site.origin, { allows })).rejects.toThrow(cause);
  }
  expect(inner.asked).toEqual([]);
});

test('each failure has its cause', async () => {
  const site = await startSite((request, response) => {
    if (request.url === '/gone') response.writeHead(404).end();
    if (request.url === '/announced') response.writeHead(200, { 'content-length': 999 }).write('a');
    if (request.url === '/endless') response.write('a'.repeat(101));
    if (request.url === '/cut') response.write('a', () => response.destroy());
  });
  const from = (path) => expect(download(site.origin + path, { maxBytes: 100 })).rejects;
  await from('/gone').toThrow(messages.status(404));
  await from('/announced').toThrow(causes.tooLarge(100));
  await from('/endless').toThrow(causes.tooLarge(100));
  await from('/cut').toThrow(messages.unreachable);
  const resolve = () => Promise.reject(new Error('ENOTFOUND'));
  await expect(download(site.origin, { resolve })).rejects.toThrow(messages.unknownHost);
});

test('time is limited for each picture, and for them all', async () => {
  const site = await startSite((_, response) => response.write('a'));
  await expect(download(site.origin, { pictureMs: 30 })).rejects.toThrow(messages.tooSlow);
  const resolve = () => new Promise(() => undefined);
  await expect(download(site.origin, { resolve, pictureMs: 1 })).rejects.toThrow(messages.tooSlow);

  const next = createDownloader({ ...LOOPBACK, totalMs: 30 });
  await expect(next(new URL(site.origin))).rejects.toThrow(messages.outOfTime);
  await expect(next(new URL(site.origin))).rejects.toThrow(messages.outOfTime);
});

test('calling the import off ends a download', async () => {
  const calledOff = new AbortController();
  const site = await startSite(() => calledOff.abort(new Error('Called off')));
  await expect(download(site.origin, {}, calledOff.signal)).rejects.toThrow('Called off');
});

describe('over HTTPS', () => {
  const certificate = newCertificate('photos.test');
  const trusting = { authority: certificate };

  test('a picture is fetched by the name of its site, through redirects from and to HTTP', async () => {
    const last = await startSite(
      ({ socket }, response) => response.end(socket.servername),
      certificate,
    );
    const plain = await startSite(redirectTo(last.origin));
    const first = await startSite(redirectTo(plain.origin), certificate);
    expect(String(await download(first.origin, trusting))).toBe('photos.test');
  });

  test('a certificate that nobody vouches for, or that names another site, is the cause', async () => {
    const site = await startSite(picture, certificate);
    const before = await startSite(redirectTo(site.origin));
    const misnamed = site.origin.replace('photos', 'autre');
    await expect(download(site.origin)).rejects.toThrow(messages.certificate);
    await expect(download(before.origin)).rejects.toThrow(messages.certificate);
    await expect(download(misnamed, trusting)).rejects.toThrow(messages.certificate);
    expect(site.asked).toEqual([]);
  });

  test('a site that does not speak TLS is not blamed for its certificate', async () => {
    const { origin } = await startSite(picture);
    await expect(download(origin.replace('http', 'https'))).rejects.toThrow(messages.unreachable);
  });

  test('the limits and the rule on addresses hold', async () => {
    const site = await startSite((_, response) => response.write('a'.repeat(101)), certificate);
    const within = (limit) => expect(download(site.origin, { ...trusting, ...limit })).rejects;
    await within({ allows: () => false }).toThrow(messages.notPublic);
    expect(site.asked).toEqual([]);
    await within({ maxBytes: 100 }).toThrow(causes.tooLarge(100));
    await within({ pictureMs: 30 }).toThrow(messages.tooSlow);
  });
});
