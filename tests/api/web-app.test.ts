import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { buildApp } from '#server/app.ts';
import { useApi } from '#tests/support/api.ts';
import { useWebDir } from '#tests/support/web-dir.ts';

const webDir = useWebDir();

describe('with the built app', () => {
  const api = useApi({ webDir });
  const brotli = { headers: { 'accept-encoding': 'gzip, br' } };

  test('a file that keeps its name is never kept stale', async () => {
    const icon = await api.get('/favicon.svg');
    expect([String(icon.bytes), icon.headers['cache-control']]).toEqual(['<svg/>', 'no-cache']);
  });

  test('a hashed asset is immutable, and compressed for those who ask', async () => {
    const { headers, bytes } = await api.get('/assets/app-1a2b.js', brotli);
    expect(headers['cache-control']).toBe('public, max-age=31536000, immutable');
    expect(headers['content-type']).toContain('javascript');
    expect(headers.vary).toMatch(/accept-encoding/i);
    expect(String(brotliDecompressSync(bytes))).toBe('start()');
    expect(String((await api.get('/assets/app-1a2b.js')).bytes)).toBe('start()');
  });

  test('an address that cannot be decoded gets the page of an unknown one', async () => {
    const unknown = await api.get('/nulle-part');
    for (const url of ['/%', '/product/%E0%A4%A', '/shop/%zz?page=2']) {
      const { status, headers, bytes } = await api.get(url);
      expect([status, headers['content-type']], url).toEqual([404, 'text/html; charset=utf-8']);
      expect(String(bytes), url).toBe(String(unknown.bytes));
    }
    expect((await api.get('/?utm_campaign=50%')).status).toBe(200);
  });

  test('what is not a screen is not found, and that is not cached', async () => {
    for (const url of [
      '/assets/old.js',
      '/assets/',
      '/assets/..%2findex.html',
      '/api',
      '/api/x',
      '/api/%',
      '/assets/%',
      '/uploads/a/b',
    ]) {
      const { status, headers, body } = await api.get(url, brotli);
      expect([status, body?.code, headers['cache-control']], url).toEqual([
        404,
        'not_found',
        'no-store',
      ]);
      expect(headers['content-encoding']).toBeUndefined();
    }
    expect((await api.post('/shop')).status).toBe(404);
  });
});

describe('without the built app', () => {
  const api = useApi();

  test('the API works alone', async () => {
    expect((await api.get('/api/health')).body).toEqual({ status: 'ok' });
    expect((await api.get('/')).status).toBe(404);
  });
});

describe('security headers', () => {
  const api = useApi({ webDir });

  test('every kind of answer forbids inline and evaluated script, and foreign frames', async () => {
    for (const url of ['/', '/favicon.svg', '/assets/app-1a2b.js', '/api/health', '/api/x', '/%']) {
      const { headers } = await api.get(url);
      expect(headers['content-security-policy']?.split('; '), url).toEqual(
        expect.arrayContaining([
          "default-src 'self'",
          expect.stringMatching(/^script-src 'self'( 'sha256-[\w+/=]+')?$/),
          "frame-ancestors 'self'",
          "base-uri 'none'",
          "object-src 'none'",
        ]),
      );
      expect(headers['x-content-type-options'], url).toBe('nosniff');
      expect(headers['referrer-policy'], url).toBe('strict-origin-when-cross-origin');
    }
  });

  test('HTTPS is made compulsory only when a trusted proxy reports it', async () => {
    const hstsOf = async (app, protocol) => {
      const { headers } = await app.inject({
        url: '/',
        headers: { 'x-forwarded-proto': protocol },
      });
      return headers['strict-transport-security'];
    };
    const proxied = await buildApp(api.shop, { webDir, trustProxy: 1 });
    expect(await hstsOf(proxied, 'https')).toBe('max-age=31536000');
    expect(await hstsOf(proxied, 'http')).toBeUndefined();
    expect(await hstsOf(api.app, 'https')).toBeUndefined();
    await proxied.close();
  });
});
