import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { ZipFile } from 'yazl';
import { PictureBox } from '#server/imports/pictures/box.ts';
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

/** A site on the loopback interface, for one test. `asked` lists the paths that it was asked for. */
export async function startSite(answer, address = '127.0.0.1') {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(request, response);
  });
  await once(server.listen(0, address), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return { asked, port, origin: `http://photos.test:${port}` };
}

/** Every name leads to the test's own site, and nothing else may be called. */
export const LOOPBACK = {
  resolve: async () => [{ address: '127.0.0.1', family: 4 }],
  allows: (address) => address === '127.0.0.1',
};
