import { referenceKeyOf } from '#domain/books/payment-lines.ts';
import { orderNumberOf, trackingNumberOf } from '#domain/books/statement-words.ts';
import { fold } from '#domain/shared/text.ts';
import { readKnown } from '../money/judge.ts';
import type { Db } from '#server/platform/db/tables.ts';

/** The order of the courier's parcel that a reference names, read in each of the two ways. */
export interface Readings {
  asOrder: number | undefined;
  asTracking: number | undefined;
}

export async function readBothWays(
  db: Db,
  courier: string,
  references: readonly string[],
): Promise<Map<string, Readings>> {
  const courierKey = fold(courier);
  const lines = references.map((text) => ({
    orderNumber: orderNumberOf(text),
    trackingNumber: trackingNumberOf(text),
    text,
  }));
  const { parcels, tracked } = await readKnown(db, lines);
  return new Map(
    lines.map(({ orderNumber = 0, trackingNumber, text }) => {
      const [asOrder, asTracking] = [
        [parcels.get(orderNumber)],
        tracked.get(referenceKeyOf(trackingNumber)) ?? [],
      ].map((found) => found.find((it) => it?.courier_key === courierKey)?.order_number);
      return [text, { asOrder, asTracking }];
    }),
  );
}

/** Which way names more of the courier's parcels. `unclear` when both name as many, and not the same. */
export function likelierReading(
  readings: readonly Readings[],
): 'orderColumn' | 'trackingColumn' | 'unclear' | undefined {
  const count = (way: keyof Readings): number => readings.filter((it) => it[way]).length;
  const lead = count('asTracking') - count('asOrder');
  if (lead !== 0) return lead > 0 ? 'trackingColumn' : 'orderColumn';
  const clashes = ({ asOrder, asTracking }: Readings): boolean =>
    asOrder !== undefined && asTracking !== undefined && asOrder !== asTracking;
  return readings.some(clashes) ? 'unclear' : undefined;
}
