import { join } from 'node:path';
import Fastify, { type FastifyInstance } from 'fastify';
import { backupHandlers } from './backup/handlers.ts';
import { dashboardHandlers } from './dashboard/handlers.ts';
import { demoHandlers } from './demo/handlers.ts';
import { keepBodiesRaw, MAX_JSON_BYTES } from './http/bodies.ts';
import { operationsOf, readApiDocument } from './http/contract.ts';
import { answerClientError, answerError, sendRefusal } from './http/errors.ts';
import type { Handlers } from './http/handler.ts';
import { notFound } from './http/refusals.ts';
import { addApiRoutes } from './http/routes.ts';
import { addWebApp } from './http/web-app.ts';
import { orderHandlers } from './orders/handlers.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import { pictureHandlers } from './pictures/handlers.ts';
import { productHandlers } from './products/handlers.ts';
import { relatedHandlers } from './products/related.ts';
import { promotionHandlers } from './promotions/handlers.ts';
import { settingsHandlers } from './settings/handlers.ts';
import { setupHandlers } from './setup/handlers.ts';
import type { Shop, ShopData } from './shop.ts';
import { slideHandlers } from './slides/handlers.ts';
import { accountHandlers } from './users/account-handlers.ts';
import { userHandlers } from './users/handlers.ts';
import { privacyHandlers } from './users/privacy-handlers.ts';
import { recoveryHandlers } from './users/recovery-handlers.ts';

export interface AppOptions {
  rateLimits?: boolean;
  webDir?: string;
  /** Takes a line of JSON for each warning or fault. */
  log?: { write: (line: string) => void };
}

/** Long enough for a 20 MB photo over mobile data. */
const REQUEST_TIMEOUT_MS = 10 * 60_000;

const COMMON_HEADERS = {
  'x-content-type-options': 'nosniff',
  // The set-up link and an order's tracking link are secrets that other sites must not learn.
  'referrer-policy': 'strict-origin-when-cross-origin',
};

function handlersOf(shop: Shop): Handlers {
  return {
    ...setupHandlers(shop),
    ...settingsHandlers(shop),
    ...accountHandlers(shop),
    ...userHandlers(shop),
    ...recoveryHandlers(shop),
    ...privacyHandlers(shop),
    ...backupHandlers(shop),
    ...productHandlers(shop),
    ...pictureHandlers(shop),
    ...demoHandlers(shop),
    ...orderHandlers(shop),
    ...relatedHandlers(shop),
    ...promotionHandlers(shop),
    ...slideHandlers(shop),
    ...dashboardHandlers(shop),
  };
}

/** The whole server, without a listener. Whoever opened the database closes it. */
export async function buildApp(data: ShopData, options: AppOptions = {}): Promise<FastifyInstance> {
  const { rateLimits = true, webDir = join(PACKAGE_ROOT, 'dist', 'web'), log } = options;
  const app = Fastify({
    logger: { level: 'warn', stream: log ?? process.stderr },
    bodyLimit: MAX_JSON_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    // A request that arrives on an open connection while the shop stops is still served.
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    clientErrorHandler: answerClientError,
    // A path that cannot be decoded, or an endless id, names nothing.
    frameworkErrors: (_error, _request, reply) => {
      sendRefusal(reply, notFound());
    },
  });

  app.setErrorHandler(answerError);
  app.setNotFoundHandler((_request, reply) => {
    sendRefusal(reply, notFound());
  });
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(COMMON_HEADERS);
    done();
  });
  keepBodiesRaw(app);

  const warn = (error: unknown, message: string): void => {
    app.log.warn({ err: error }, message);
  };
  const shop = { ...data, warn };
  const operations = operationsOf(readApiDocument());
  await addApiRoutes(app, { shop, operations, handlers: handlersOf(shop), rateLimits });
  await addWebApp(app, webDir);
  await app.ready();
  return app;
}
