import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { LedgerEntry } from '#api/schema.d.ts';
import { journalPath } from '#domain/books/money-links.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { formatDayAndTime } from '#domain/shared/dates.ts';
import { orderPath } from '#domain/shared/links.ts';
import { correctionForm, type Writing } from '#machines/books/money-forms.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { Button } from '#ui/kit/button.tsx';
import { CheckboxField } from '#ui/kit/checkbox-field.tsx';
import { Form } from '#ui/kit/form.tsx';
import { OutdatedAlert } from '#ui/kit/outdated-alert.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { AmountField } from './amount-field.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import { keypadFor } from './keypad.ts';
import { useDinars } from './use-dinars.ts';

const text = moneyMessages.journal;

function CorrectionForm({
  entry,
  writing,
}: {
  entry: LedgerEntry;
  writing: Writing;
}): ReactElement {
  const { formProps, field, values, failure, errors, changes } = useForm(
    correctionForm(entry, writing),
  );
  return (
    <Form {...formProps} error={errors.amount ? undefined : failure?.message}>
      <OutdatedAlert title={text.outdated} changes={changes} />
      {!values.cancelsPayment && (
        <AmountField
          {...field('amount')}
          label={text.amount}
          inputMode={keypadFor(entry.standing)}
        />
      )}
      {entry.payment === entry.number && (
        <CheckboxField
          {...field('cancelsPayment')}
          label={text.cancelPayment}
          hint={text.cancelHint}
        />
      )}
      <TextField {...field('reason')} label={text.reason} maxLength={500} />
      <Button type="submit" loading={formProps.busy}>
        {moneyMessages.write}
      </Button>
    </Form>
  );
}

function Marks({ entry }: { entry: LedgerEntry }): ReactElement {
  const dinars = useDinars();
  const { corrects, settles, isCancelled, standing, amount } = entry;
  return (
    <Flex wrap="wrap" gap="1.5" marginBlockStart="1.5" _empty={{ display: 'none' }}>
      {corrects !== undefined && <Badge tone="brand">{text.corrects(corrects)}</Badge>}
      {settles !== undefined && <Badge tone="success">{text.settles}</Badge>}
      {isCancelled && <Badge tone="danger">{text.cancelled}</Badge>}
      {!isCancelled && standing !== amount && (
        <Badge tone="warning">{text.corrected(dinars(standing))}</Badge>
      )}
    </Flex>
  );
}

interface JournalEntryProps {
  entry: LedgerEntry;
  onChange: () => void;
}

export function JournalEntry({ entry, onChange }: JournalEntryProps): ReactElement {
  const dinars = useDinars();
  const { number, order, payment, reason } = entry;
  return (
    <chakra.li
      paddingBlockStart="3"
      paddingBlockEnd="1"
      borderBlockStartWidth="1px"
      overflowWrap="anywhere"
    >
      <Flex justify="space-between" gap="3" textStyle="label">
        <span>{moneyMessages.kinds[entry.kind]}</span>
        <chakra.span whiteSpace="nowrap">{dinars(entry.amount)}</chakra.span>
      </Flex>
      <chakra.p textStyle="small" color="fg.muted">
        {moneyMessages.details(
          text.number(number),
          entry.courier,
          formatDayAndTime(entry.at),
          entry.by,
        )}
      </chakra.p>
      {reason !== '' && <p dir="auto">{reason}</p>}
      <Marks entry={entry} />
      <Flex align="center" gap="2">
        <Flex flex="1" wrap="wrap" columnGap="3" textStyle="small">
          {order && (
            <TextLink standalone href={orderPath(order._id)}>
              {moneyMessages.order(order.number)}
            </TextLink>
          )}
          {payment !== undefined && (
            <TextLink standalone href={journalPath({ payment })}>
              {moneyMessages.paymentNumber(payment)}
            </TextLink>
          )}
        </Flex>
        {entry.isCorrectable && (
          <EntryDialog
            action={text.correct}
            title={text.correctOne(number)}
            variant="ghost"
            reload={onChange}
          >
            {(writing) => <CorrectionForm entry={entry} writing={writing} />}
          </EntryDialog>
        )}
      </Flex>
    </chakra.li>
  );
}
