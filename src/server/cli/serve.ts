import { isIPv6 } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { cliMessages } from '#domain/messages/cli.ts';
import { buildApp } from '../app.ts';
import { openShop } from '../setup/open-shop.ts';
import { issueSetupToken } from '../setup/setup-token.ts';
import { gracefulStopOf, stopSignal } from './graceful-stop.ts';
import { codeOf, Mistake } from './mistake.ts';
import { fromEnvironment, type Options } from './options.ts';
import { withShopData } from './shop-data.ts';

const MAX_PORT = 65_535;
const EVERY_INTERFACE = ['0.0.0.0', '::'];

function readPort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= MAX_PORT) return Number(typed);
  throw new Mistake(cliMessages.portInvalid(typed));
}

/** Answers the address to open in a browser. */
async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  await app.listen({ host, port }).catch((error: unknown) => {
    if (codeOf(error) === 'EADDRINUSE') throw new Mistake(cliMessages.portBusy(port));
    if (codeOf(error) === 'EACCES') throw new Mistake(cliMessages.portForbidden(port));
    throw new Mistake(cliMessages.hostUnusable(host));
  });
  const [bound] = app.addresses();
  const boundPort = typeof bound === 'object' ? bound.port : port;
  const name = EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${boundPort}`;
}

export async function serve(options: Options): Promise<void> {
  const port = readPort(options.get('port') ?? fromEnvironment('PORT') ?? '3000');
  const host = options.get('host') ?? fromEnvironment('HOST') ?? '127.0.0.1';
  const stopAsked = stopSignal();

  await withShopData(options, async (shop) => {
    await openShop(shop, { demo: !options.has('no-demo') });
    const app = await buildApp(shop, { rateLimits: !options.has('no-rate-limits') });
    const stop = gracefulStopOf(app);
    try {
      const address = await listen(app, host, port);
      // Only now, so that a start that fails does not void the link of the shop that is running.
      const token = await issueSetupToken(shop.db);
      const lines: string[] = [cliMessages.ready(address)];
      if (token !== undefined) lines.push(cliMessages.setupLink(`${address}/setup?token=${token}`));
      console.log(lines.join('\n'));
      await stopAsked;
    } finally {
      await stop();
    }
  });
}
