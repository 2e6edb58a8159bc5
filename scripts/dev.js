// Vite serves the app with hot reload, and hands /api and /uploads to a server that restarts on
// each change. --port and --host are Vite's, --stately connects Stately's inspector, and every
// other argument goes to `serve`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createTcpServer } from 'node:net';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { anchorDataFolder } from './lib/data-folder.js';
import { ensureInstalled } from './lib/install.js';
import { inProject, root } from './lib/project.js';
import { main, STOP_SIGNALS } from './lib/run.js';

const LOOPBACK = '127.0.0.1';
const STATELY = '--stately';

/** @returns {Promise<number>} */
async function freePort() {
  const probe = createTcpServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** @type {(args: string[], apiOrigin: string) => Promise<import('vite').ViteDevServer>} */
async function startVite(args, apiOrigin) {
  const options = { port: { type: 'string' }, host: { type: 'string' } };
  const { values } = parseArgs({ args, options, strict: false });
  const api = { target: apiOrigin };
  const { createServer } = await import('vite');
  const vite = await createServer({
    root,
    clearScreen: false,
    define: { 'import.meta.env.STATELY': args.includes(STATELY) },
    server: {
      port: Number(values.port ?? process.env.PORT ?? 3000),
      host: values.host ?? process.env.HOST ?? LOOPBACK,
      proxy: { '/api/': api, '/uploads/': api },
    },
  });
  return vite.listen();
}

await main(async () => {
  await ensureInstalled();
  const { args, env } = anchorDataFolder(process.argv.slice(2), process.env);
  const apiPort = await freePort();
  const apiOrigin = `http://${LOOPBACK}:${apiPort}`;
  const vite = await startVite(args, apiOrigin);
  const appOrigin = new URL([...vite.resolvedUrls.local, ...vite.resolvedUrls.network][0]).origin;

  const tsx = inProject('node_modules/tsx/dist/cli.mjs');
  const watch = [tsx, 'watch', '--clear-screen=false', '--include', 'openapi.yaml'];
  const serveArgs = args.filter((arg) => arg !== STATELY);
  // The last --host and --port win over the user's.
  const serve = ['serve', ...serveArgs, '--host', LOOPBACK, '--port', String(apiPort)];
  const api = spawn(process.execPath, [...watch, 'src/server/cli/main.ts', ...serve], {
    cwd: root,
    env,
    // Out of Ctrl-C's reach, because tsx takes a second signal as an order to kill the server.
    detached: process.platform !== 'win32',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // The links that the server prints must open the app, which Vite serves.
  createInterface(api.stdout).on('line', (line) => {
    console.log(line.replaceAll(apiOrigin, appOrigin));
  });

  for (const signal of STOP_SIGNALS) process.on(signal, () => api.killed || api.kill());
  await once(api, 'exit');
  await vite.close();
});
