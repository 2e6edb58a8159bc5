import {
  judgeLine,
  namesAParcel,
  referenceKeyOf,
  STRAY_KINDS,
  unmatchedLine,
  UNPAID,
  type LineFigures,
  type PaymentLine,
} from '#domain/books/payment-lines.ts';
import type { Millimes } from '#domain/shared/money.ts';
import { fold } from '#domain/shared/text.ts';
import type { OrderRow } from '#server/orders/tables.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { inBatches } from './batches.ts';
import { usualFees } from './couriers.ts';
import type { ParcelRow } from './tables.ts';

/** The largest that the column holds on PostgreSQL. */
const MAX_ORDER_NUMBER = 2 ** 31 - 1;

type Order = Pick<OrderRow, 'id' | 'number' | 'status'>;

export interface CourierLines {
  courier: string;
  lines: readonly PaymentLine[];
}

export interface JudgedLine extends LineFigures {
  line: PaymentLine;
  /** What the line names its parcel by. */
  reference: string;
  order?: Order | undefined;
  parcel?: ParcelRow | undefined;
}

export interface Judgement {
  lines: JudgedLine[];
  /** What the lines add up to. */
  expected: Millimes;
}

export interface Known {
  orders: Map<number, Order>;
  parcels: Map<number, ParcelRow>;
  tracked: Map<string, ParcelRow[]>;
}

const trackingKeyOf = (line: PaymentLine): string => referenceKeyOf(line.trackingNumber ?? '');

function referenceOf(line: PaymentLine): string {
  const named = trackingKeyOf(line) === '' ? line.orderNumber : undefined;
  return String(named ?? line.trackingNumber ?? '').trim();
}

export async function readKnown(db: Db, lines: readonly PaymentLine[]): Promise<Known> {
  const parcels = db.selectFrom('parcels').selectAll();
  const keys = new Set(lines.map(trackingKeyOf).filter((key) => key !== ''));
  const byTracking = await inBatches([...keys], (batch) =>
    parcels.where('tracking_key', 'in', batch).execute(),
  );
  const named = lines
    .flatMap(({ orderNumber }) => orderNumber ?? [])
    .filter((number) => Number.isInteger(number) && Math.abs(number) <= MAX_ORDER_NUMBER);
  const byNumber = await inBatches(named, (batch) =>
    parcels.where('order_number', 'in', batch).execute(),
  );
  const orders = await inBatches(
    [...named, ...byTracking.map((parcel) => parcel.order_number)],
    (batch) =>
      db
        .selectFrom('orders')
        .select(['id', 'number', 'status'])
        .where('number', 'in', batch)
        .execute(),
  );
  const tracked = new Map([...keys].map((key): [string, ParcelRow[]] => [key, []]));
  for (const parcel of byTracking) tracked.get(parcel.tracking_key)?.push(parcel);
  return {
    orders: new Map(orders.map((order) => [order.number, order])),
    parcels: new Map([...byTracking, ...byNumber].map((parcel) => [parcel.order_number, parcel])),
    tracked,
  };
}

/** None when the line's two numbers name different orders, or its tracking number names several. */
export function findOrder(known: Known, courierKey: string, line: PaymentLine): Order | undefined {
  const named = line.orderNumber === undefined ? undefined : known.orders.get(line.orderNumber);
  const tracked = known.tracked.get(trackingKeyOf(line)) ?? [];
  if (tracked.length === 0 || tracked.some((it) => it.order_number === named?.number)) return named;
  const own = tracked.filter((parcel) => parcel.courier_key === courierKey);
  const [parcel, rival] = own.length > 0 ? own : tracked;
  return parcel && !rival && !named ? known.orders.get(parcel.order_number) : undefined;
}

/** The references that earlier payments of this courier held, and that matched no parcel. */
async function readStrays(db: Db, courierKey: string, keys: string[]): Promise<Set<string>> {
  const flags = await inBatches(keys, (batch) =>
    db
      .selectFrom('money_flags')
      .select('reference_key')
      .where('reference_key', 'in', batch)
      .where('courier_key', '=', courierKey)
      .where('kind', 'in', STRAY_KINDS)
      .where('state', '<>', 'void')
      .execute(),
  );
  return new Set(flags.map((flag) => flag.reference_key));
}

/** What recording these lines would do. It writes nothing. */
export async function judgePayment(db: Db, { courier, lines }: CourierLines): Promise<Judgement> {
  const courierKey = fold(courier);
  const known = await readKnown(db, lines);
  const usual = await usualFees(db, courierKey);
  const strayKeyOf = (line: PaymentLine): string => referenceKeyOf(referenceOf(line));
  const strays = await readStrays(db, courierKey, lines.map(strayKeyOf).filter(Boolean));
  const covered = new Set<number>();

  function stray(line: PaymentLine, figures: LineFigures): LineFigures {
    if (!namesAParcel(line)) return figures;
    const key = strayKeyOf(line);
    if (strays.has(key)) return unmatchedLine(line, 'duplicate');
    strays.add(key);
    return figures;
  }

  function figuresOf(line: PaymentLine, order?: Order, parcel?: ParcelRow): LineFigures {
    if (parcel?.courier_key !== courierKey) {
      return stray(line, unmatchedLine(line, order ? 'other_courier' : 'unknown'));
    }
    if (parcel.payment_number !== UNPAID || covered.has(parcel.order_number)) {
      return unmatchedLine(line, 'duplicate');
    }
    const figures = judgeLine(line, parcel, usual);
    if (figures.verdict === 'not_collected') return stray(line, figures);
    covered.add(parcel.order_number);
    return figures;
  }

  const judged = lines.map((line) => {
    const order = findOrder(known, courierKey, line);
    const parcel = order && known.parcels.get(order.number);
    return { ...figuresOf(line, order, parcel), line, reference: referenceOf(line), order, parcel };
  });
  return { lines: judged, expected: judged.reduce((sum, { net }) => sum + net, 0) };
}
