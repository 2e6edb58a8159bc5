import type { LedgerEntry, MoneyFlag } from '#api/schema.d.ts';
import { resolutionsFor, type Resolution } from '#domain/books/ledger.ts';
import { moneyMessages as text } from '#domain/messages/admin-money.ts';
import { validationMessages } from '#domain/messages/validation.ts';
import { Failure } from '#domain/shared/failure.ts';
import { formatAmount, formatMoney, toMillimes } from '#domain/shared/money.ts';
import { isBlank } from '#domain/shared/text.ts';
import { parsePrice, parseSignedPrice, parseWhole } from '#domain/shared/typed-numbers.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import type { Editing } from '#machines/shared/record-form.ts';
import { bookOnce } from './money-writes.ts';

const LONGEST_PAGE = 500;
const MAX_ORDER_NUMBER = 999_999_999;

/** What a form that writes an entry needs from the dialog that holds it. */
export interface Writing {
  /** One for as long as the dialog is open, so that a second try records nothing more. */
  key: string;
  onWritten: () => void;
  /** The list behind the dialog is out of date. */
  onOutdated: () => void;
}

type Settling = Editing<
  { resolution: Resolution; amount: string; orderNumber: string; reason: string },
  MoneyFlag
>;
type Correcting = Editing<{ amount: string; reason: string; cancelsPayment: boolean }, LedgerEntry>;

const money = (dinars: number): string => formatMoney(toMillimes(dinars));
const typed = (dinars: number): string => formatAmount(toMillimes(dinars), 3);
const gapTyped = ({ gap }: MoneyFlag): string => typed(Math.abs(gap));
const gone = (message: string): Failure => new Failure({ status: 409, code: 'gone', message });
const unless = (value: number | undefined, fault: string): string | undefined =>
  value === undefined ? fault : undefined;
const orderNumberIn = (values: Settling): number | undefined =>
  parseWhole(values.orderNumber, 1, MAX_ORDER_NUMBER);
const paramsOf = (
  number: number,
  key: string,
): { path: { id: string }; header: { 'Idempotency-Key': string } } => ({
  path: { id: String(number) },
  header: { 'Idempotency-Key': key },
});

export function describeGap({ gap }: MoneyFlag): string {
  if (gap === 0) return text.flags.notCounted;
  return (gap > 0 ? text.flags.missing : text.flags.excess)(money(Math.abs(gap)));
}

const describeFlag = (flag: MoneyFlag): string =>
  text.details(text.verdicts[flag.kind], describeGap(flag));

export function settlementForm(flag: MoneyFlag, writing: Writing): FormDefinition<Settling> {
  const params = paramsOf(flag.number, writing.key);
  const likeliest = ({ kind, gap }: MoneyFlag): Resolution =>
    resolutionsFor(kind, toMillimes(gap))[0];
  return {
    initialValues: {
      resolution: likeliest(flag),
      amount: gapTyped(flag),
      orderNumber: '',
      reason: '',
      saved: flag,
    },
    check: (values) =>
      values.resolution === 'tied'
        ? { orderNumber: unless(orderNumberIn(values), text.refusals.orderRequired) }
        : { amount: unless(parsePrice(values.amount), validationMessages.amountInvalid) },
    submit(values, { api }) {
      const { resolution, amount, reason, saved } = values;
      const target = resolution === 'tied' ? { orderNumber: orderNumberIn(values) } : { amount };
      const body = { resolution, reason, version: saved.version, ...target };
      return bookOnce(() => dataOf(api.POST('/api/money/flags/{id}/settlement', { params, body })));
    },
    async rebase(values, { api }) {
      const query = { limit: LONGEST_PAGE };
      const flags = await dataOf(api.GET('/api/money/flags', { params: { query } }));
      const latest = flags.find(({ number }) => number === flag.number);
      if (!latest) throw gone(text.refusals.flagSettled);
      writing.onOutdated();
      const { resolution, amount, saved } = values;
      return {
        value: {
          ...values,
          resolution: latest.resolutions.includes(resolution) ? resolution : likeliest(latest),
          amount: amount === gapTyped(saved) ? gapTyped(latest) : amount,
          saved: latest,
        },
        changes: [
          { label: text.flags.one, before: describeFlag(saved), theirs: describeFlag(latest) },
        ],
      };
    },
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: text.flags.done });
      writing.onWritten();
    },
  };
}

export function correctionForm(entry: LedgerEntry, writing: Writing): FormDefinition<Correcting> {
  const params = paramsOf(entry.number, writing.key);
  return {
    initialValues: {
      amount: typed(entry.standing),
      reason: '',
      cancelsPayment: false,
      saved: entry,
    },
    check: ({ amount, reason, cancelsPayment }) => ({
      amount: cancelsPayment
        ? undefined
        : unless(parseSignedPrice(amount), validationMessages.amountInvalid),
      reason: isBlank(reason) ? text.refusals.reasonRequired : undefined,
    }),
    submit({ amount, reason, cancelsPayment, saved: { version } }, { api }) {
      const body = { reason, version };
      return bookOnce(() =>
        dataOf(
          cancelsPayment
            ? api.POST('/api/money/payments/{id}/cancellation', { params, body })
            : api.POST('/api/money/entries/{id}/correction', { params, body: { ...body, amount } }),
        ),
      );
    },
    async rebase(values, { api }) {
      const { payment, kind, order } = entry;
      const read = (query: object): Promise<LedgerEntry[]> =>
        dataOf(
          api.GET('/api/money/entries', {
            params: {
              query: { payment, orderNumber: order?.number, limit: LONGEST_PAGE, ...query },
            },
          }),
        );
      const [alike, newest] = await Promise.all([read({ kind }), read({})]);
      const latest = alike.find(({ number }) => number === entry.number);
      if (!latest) throw gone(text.refusals.unknownEntry);
      writing.onOutdated();
      const { amount, saved } = values;
      const news = newest
        .filter(({ number }) => number > saved.version && number <= latest.version)
        .map((it) => ({
          label: text.journal.added(it.number, it.by),
          theirs: text.details(text.kinds[it.kind], money(it.amount), it.reason),
        }));
      const standings = { before: money(saved.standing), theirs: money(latest.standing) };
      return {
        value: {
          ...values,
          amount: amount === typed(saved.standing) ? typed(latest.standing) : amount,
          saved: latest,
        },
        changes: [
          ...(saved.standing === latest.standing
            ? []
            : [{ label: text.flags.amount, ...standings }]),
          ...news,
        ],
      };
    },
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: text.journal.done });
      writing.onWritten();
    },
  };
}
