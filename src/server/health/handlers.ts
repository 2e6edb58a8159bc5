import { phrase } from '#domain/texts/texts.ts';
import { readFact } from '#server/platform/db/facts.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import { refusal } from '#server/platform/http/refusals.ts';
import { sharedRead } from '#server/platform/http/shared-read.ts';
import type { Shop } from '#server/platform/shop.ts';
import { probeDatabase, probeFolder } from './room.ts';

/** A database server's disk is out of sight: only a call that it has failed can tell of it. */
export interface Outages {
  isSuspected: boolean;
}

export function healthHandlers({ db, dataDir }: Shop, outages: Outages): Handlers<'getHealth'> {
  return {
    getHealth: sharedRead(async () => {
      await readFact(db, 'opened-at');
      await probeFolder(dataDir).catch(() => {
        throw refusal(503, 'shop_unavailable', phrase('server.diskFull'));
      });
      if (outages.isSuspected) {
        await probeDatabase(db);
        outages.isSuspected = false;
      }
      return { status: 'ok' } as const;
    }),
  };
}
