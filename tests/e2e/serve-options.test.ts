import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { runCli, startShop } from '#tests/support/shop-process.ts';

test('--trust-proxy and --log-level reach the server', async () => {
  const shop = await startShop({ args: ['--trust-proxy', '--log-level', 'info'] });
  onTestFinished(() => shop.dispose());
  const link = await shop.setupLink();
  const response = await fetch(link, {
    headers: { 'x-forwarded-proto': 'https', 'x-forwarded-for': '192.0.2.7' },
  });
  await response.text();
  expect(response.headers.get('strict-transport-security')).toBe('max-age=31536000');

  const { stderr } = await shop.stop();
  const entries = stderr
    .split('\n')
    .flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  expect(entries).toContainEqual(expect.objectContaining({ route: '/*', address: '192.0.2.7' }));
  expect(stderr).not.toContain(new URL(link).searchParams.get('token'));
});

test('the shop outlives whatever was reading its log', async () => {
  const data = await mkdtemp(join(inject('scratch'), 'data-'));
  const args = ['serve', '--data', data, '--port', '0', '--no-demo', '--log-level', 'info'];
  const server = spawn(process.execPath, [inject('bin'), ...args], { env: {} });
  onTestFinished(() => void server.kill('SIGKILL'));
  const [printed] = await once(server.stdout, 'data');
  const [origin] = /http:\/\/[\d.:]+\d/.exec(printed);

  await once(server.stderr.destroy(), 'close');
  for (let round = 0; round < 3; round += 1) {
    expect(await (await fetch(`${origin}/api/health`)).json()).toEqual({ status: 'ok' });
  }
  server.kill();
  expect(await once(server, 'exit')).toEqual([0, null]);
});

test.each([
  ['--trust-proxy', '10.0.0.0/33'],
  ['--log-level', 'bavard'],
])('%s %s is refused in one line', async (option, value) => {
  const { code, stderr } = await runCli(['serve', '--port', '0', option, value]);
  expect(code).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(`« ${value} »`)]);
});
