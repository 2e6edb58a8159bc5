import { importPictureMessages as messages } from '#domain/messages/import-pictures.ts';
import { Failure } from '#domain/shared/failure.ts';
import { pacer } from '#server/platform/pace.ts';
import { colorOfMaster } from '#server/platform/pictures/imaging.ts';
import { storePicture } from '#server/platform/pictures/store.ts';
import { readUpload } from '#server/platform/pictures/upload.ts';
import type { ShopData } from '#server/platform/shop.ts';
import type { Plan, Watch } from '../plan.ts';
import { warning } from '../warning.ts';
import { createDownloader, type Download, type Network } from './download.ts';
import { layPictures, type WishedPlan } from './lay.ts';
import { sourceDigestOf, remember } from './memory.ts';
import { absent, type Found, type Pending, type Stored } from './wishes.ts';

/** Downloads overlap, while pictures are encoded in turn. So this many are in memory at most. */
const AT_ONCE = 4;

interface Options extends Watch {
  network?: Partial<Network>;
}

async function store(
  { db, now }: ShopData,
  { from, digest }: Pending,
  download: Download,
): Promise<Found> {
  const isFile = !(from instanceof URL);
  try {
    const bytes = isFile ? await from.read().catch(() => undefined) : await download(from);
    if (!bytes) return absent(warning(messages.causes, 'unreadable'));
    const master = await readUpload(bytes);
    const color = await colorOfMaster(master.bytes);
    const url = await storePicture(db, master, { createdAt: now() });
    const stored: Stored = { kind: 'stored', url, color };
    await remember(db, isFile ? [sourceDigestOf(bytes)] : [digest, sourceDigestOf(bytes)], stored);
    return stored;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // A site may serve a sound picture next time, but a file stays as it is.
    if (isFile && error.code === 'damaged_picture') await remember(db, [digest]);
    return absent({ kind: error.code, message: error.message });
  }
}

/**
 * Encodes and downloads what the preview left pending, and answers the plan to apply. It comes
 * before the import's transaction, which may not wait for either.
 */
export async function storePictures(
  shop: ShopData,
  wished: WishedPlan,
  { onProgress, signal, network }: Options = {},
): Promise<Plan> {
  const breathe = pacer(signal);
  const download = createDownloader(network, signal);
  const outcomes = new Map<Found, Found>();
  // A picture that fails, or turns out to be a copy, may leave room for one more.
  for (;;) {
    const { plan, pending } = await layPictures(wished, outcomes, breathe);
    if (pending.size === 0) return plan;
    const total = outcomes.size + pending.size;
    const queue = pending.values();
    const work = async (): Promise<void> => {
      try {
        for (const picture of queue) {
          await breathe();
          outcomes.set(picture, await store(shop, picture, download));
          onProgress?.({ step: 'pictures', done: outcomes.size, total });
        }
      } finally {
        // After a fault, the other workers find nothing more to start.
        pending.clear();
      }
    };
    onProgress?.({ step: 'pictures', done: outcomes.size, total });
    const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const end of ends) if (end.status === 'rejected') throw end.reason;
  }
}
