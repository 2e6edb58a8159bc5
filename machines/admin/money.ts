import type { LedgerEntry, MoneyFlag, MoneyParcel, MoneySummary } from '#api/schema.d.ts';
import type { FieldErrors } from '#domain/failure.ts';
import { resolutionsFor, type Resolution } from '#domain/ledger.ts';
import { moneyMessages as text } from '#domain/messages/admin-money.ts';
import { validationMessages } from '#domain/messages/validation.ts';
import { ROWS_PER_PAGE, type MoneyAddress, type MoneyPeriod } from '#domain/money-links.ts';
import { formatAmount, toMillimes } from '#domain/money.ts';
import type { SheetFormat } from '#domain/sheet-files.ts';
import { checkDay } from '#domain/slides.ts';
import { isBlank } from '#domain/text.ts';
import { parsePrice } from '#domain/typed-numbers.ts';
import { dataOf, pageOf, type Paged } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import type { Query } from '#machines/shared/request.ts';

const FLAGS_SHOWN = 20;

export type MoneyOverview = MoneySummary & { flags: Paged<MoneyFlag> };
export type Days = Record<'startsOn' | 'endsOn', string>;

/** What a form that writes an entry needs from the dialog that holds it. */
export interface Writing {
  /** One for as long as the dialog is open, so that a second try records nothing more. */
  key: string;
  onWritten: () => void;
}

const typed = (dinars: number): string => formatAmount(Math.abs(toMillimes(dinars)), 3);
const checkAmount = (amount: string): string | undefined =>
  parsePrice(amount) === undefined ? validationMessages.amountInvalid : undefined;
const paramsOf = (
  number: number,
  key: string,
): { path: { id: string }; header: { 'Idempotency-Key': string } } => ({
  path: { id: String(number) },
  header: { 'Idempotency-Key': key },
});

export function moneyQuery({ days, startsOn, endsOn }: MoneyPeriod): Query<MoneyOverview> {
  const query = { days, startsOn, endsOn };
  return {
    key: JSON.stringify(query),
    async load(api, signal) {
      const [summary, flags] = await Promise.all([
        dataOf(api.GET('/api/money', { params: { query }, signal })),
        pageOf(api.GET('/api/money/flags', { params: { query: { limit: FLAGS_SHOWN } }, signal })),
      ]);
      return { ...summary, flags };
    },
  };
}

export function parcelsQuery({ stage, courier, page }: MoneyAddress): Query<Paged<MoneyParcel>> {
  const query = { stage, courier, page, limit: ROWS_PER_PAGE };
  return {
    key: JSON.stringify(query),
    load: (api, signal) => pageOf(api.GET('/api/money/parcels', { params: { query }, signal })),
  };
}

export function journalQuery(address: MoneyAddress): Query<Paged<LedgerEntry>> {
  const query = { ...address, limit: ROWS_PER_PAGE };
  return {
    key: JSON.stringify(query),
    load: (api, signal) => pageOf(api.GET('/api/money/entries', { params: { query }, signal })),
  };
}

export function exportJournal(address: MoneyAddress, format: SheetFormat): Command<Blob> {
  const params = { query: { ...address, format } };
  return {
    run: ({ api }) => dataOf(api.GET('/api/money/export', { params, parseAs: 'blob' })),
    conclude: (file, { files }) => {
      files.save(`journal.${format}`, file);
    },
  };
}

export function daysForm(days: Days, pathOf: (days: Days) => string): FormDefinition<Days, string> {
  return {
    initialValues: days,
    check({ startsOn, endsOn }): FieldErrors {
      const startFault = checkDay(startsOn);
      const isBackwards = startFault === undefined && endsOn !== '' && endsOn < startsOn;
      const backwards = isBackwards ? text.refusals.endsBeforeStart : undefined;
      return { startsOn: startFault, endsOn: checkDay(endsOn) ?? backwards };
    },
    submit: (values) => Promise.resolve(pathOf(values)),
    conclude: (path, { navigation }) => {
      navigation.go(path, { replace: true });
    },
  };
}

export function settlementForm(
  flag: MoneyFlag,
  { key, onWritten }: Writing,
): FormDefinition<{ resolution: Resolution; amount: string; reason: string }> {
  const [resolution] = resolutionsFor(flag.kind, toMillimes(flag.gap));
  const params = paramsOf(flag.number, key);
  return {
    initialValues: { resolution, amount: typed(flag.gap), reason: '' },
    check: ({ amount }) => ({ amount: checkAmount(amount) }),
    submit: (body, { api }) =>
      dataOf(api.POST('/api/money/flags/{id}/settlement', { params, body })),
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: text.flags.done });
      onWritten();
    },
  };
}

export function correctionForm(
  entry: LedgerEntry,
  { key, onWritten }: Writing,
): FormDefinition<{ amount: string; reason: string; cancelsPayment: boolean }> {
  const params = paramsOf(entry.number, key);
  return {
    initialValues: { amount: typed(entry.standing), reason: '', cancelsPayment: false },
    check: ({ amount, reason, cancelsPayment }) => ({
      amount: cancelsPayment ? undefined : checkAmount(amount),
      reason: isBlank(reason) ? text.refusals.reasonRequired : undefined,
    }),
    submit: ({ amount, reason, cancelsPayment }, { api }) =>
      dataOf(
        cancelsPayment
          ? api.POST('/api/money/payments/{id}/cancellation', { params, body: { reason } })
          : api.POST('/api/money/entries/{id}/correction', { params, body: { amount, reason } }),
      ),
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: text.journal.done });
      onWritten();
    },
  };
}
