import { Grid } from '@chakra-ui/react';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearch } from 'wouter';
import { ENTRY_KINDS } from '#domain/books/ledger.ts';
import {
  journalPath,
  readMoneyAddress,
  ROWS_PER_PAGE,
  type MoneyAddress,
} from '#domain/books/money-links.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { JOURNAL_PATH, MONEY_PATH } from '#domain/shared/admin-links.ts';
import { SHEET_FORMATS } from '#domain/shared/sheet-files.ts';
import { exportJournal, journalQuery } from '#machines/books/money.ts';
import { useApp } from '#ui/actors/app-context.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Page } from '#ui/kit/page.tsx';
import { Pagination } from '#ui/kit/pagination.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { SelectField } from '#ui/kit/select-field.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { FormatButton } from '../../sheet-buttons.tsx';
import { EmptyNote } from '../dashboard/empty-note.tsx';
import { DaysForm } from './days-form.tsx';
import { JournalEntry } from './journal-entry.tsx';
import { Loaded } from './loaded.tsx';

const text = moneyMessages.journal;

const KINDS = [
  { value: '', label: text.anyKind },
  ...ENTRY_KINDS.map((kind) => ({ value: kind, label: moneyMessages.kinds[kind] })),
];

function Filters({ filter }: { filter: MoneyAddress }): ReactElement {
  const { navigation } = useApp();
  return (
    <Grid templateColumns={{ lg: '1fr 2fr' }} alignItems="end" gap="3" marginBlockEnd="5">
      <SelectField
        name="kind"
        label={text.kind}
        value={filter.kind ?? ''}
        options={KINDS}
        onChange={(value) => {
          const kind = ENTRY_KINDS.find((it) => it === value);
          navigation.go(journalPath({ ...filter, kind }), { replace: true });
        }}
      />
      <DaysForm
        key={journalPath(filter)}
        startsOn={filter.startsOn ?? ''}
        endsOn={filter.endsOn ?? ''}
        pathOf={(days) => journalPath({ ...filter, ...days })}
      />
    </Grid>
  );
}

function subjectOf({ payment, orderNumber, courier }: MoneyAddress): string | undefined {
  if (payment !== undefined) return moneyMessages.paymentNumber(payment);
  return orderNumber === undefined ? courier : text.ofOrder(orderNumber);
}

export default function JournalPage(): ReactElement {
  const { page = 1, ...filter } = readMoneyAddress(useSearch());
  const request = useRequest(journalQuery({ ...filter, page }));
  const subject = subjectOf(filter);
  return (
    <Page
      title={moneyMessages.details(text.title, subject ?? '')}
      intro={text.intro}
      back={{ href: MONEY_PATH, label: moneyMessages.title }}
      measure="medium"
      actions={SHEET_FORMATS.map((format) => (
        <FormatButton key={format} download={exportJournal(filter, format)}>
          {text.export[format]}
        </FormatButton>
      ))}
    >
      {filter.payment === undefined && <Filters filter={filter} />}
      <Loaded request={request}>
        {({ rows, total }) => (
          <Panel
            title={text.count(total)}
            actions={
              subject && (
                <TextLink standalone href={JOURNAL_PATH}>
                  {text.showAll}
                </TextLink>
              )
            }
          >
            {total === 0 && <EmptyNote icon={BookOpen}>{text.empty}</EmptyNote>}
            <ul>
              {rows.map((entry) => (
                <JournalEntry key={entry.number} entry={entry} onChange={request.reload} />
              ))}
            </ul>
            <Pagination
              page={page}
              pageCount={Math.ceil(total / ROWS_PER_PAGE)}
              hrefFor={(other) => journalPath({ ...filter, page: other })}
            />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
