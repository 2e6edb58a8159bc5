import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { ZipFile } from 'yazl';
import { PictureBox } from '#server/exchange/imports/pictures/box.ts';
import { plainPicture } from './pictures.ts';

export const png = (color) => plainPicture(color, 16).png().toBuffer();

export function zipOf(files, options) {
  const zip = new ZipFile();
  for (const [name, bytes] of Object.entries(files)) zip.addBuffer(bytes, name, options);
  zip.end();
  return buffer(zip.outputStream);
}

export function newBox(dataDir, limits) {
  const box = new PictureBox(join(dataDir, 'box'), limits);
  onTestFinished(() => box.dispose());
  return box;
}

/** A key and its self-signed certificate, as one PEM text. */
export function newCertificate(host) {
  const key = ['-newkey', 'rsa:2048', '-nodes', '-keyout', '-'];
  const args = ['req', '-x509', ...key, '-subj', `/CN=${host}`];
  return execFileSync('openssl', args, { encoding: 'utf8', stdio: 'pipe' });
}

/** A site on the loopback interface, for one test. `asked` lists the paths that it was asked for. */
export async function startSite(answer, certificate) {
  const asked = [];
  const server = certificate
    ? createSecureServer({ key: certificate, cert: certificate })
    : createServer();
  server.on('request', (request, response) => {
    asked.push(request.url);
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return { asked, port, origin: `${certificate ? 'https' : 'http'}://photos.test:${port}` };
}

/** Every name leads to the test's own site, and nothing else may be called. */
export const LOOPBACK = {
  resolve: async () => [{ address: '127.0.0.1', family: 4 }],
  allows: (address) => address === '127.0.0.1',
};
