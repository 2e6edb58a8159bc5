import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { MoneyFlag } from '#api/schema.d.ts';
import type { Resolution } from '#domain/books/ledger.ts';
import { journalPath } from '#domain/books/money-links.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { formatDay } from '#domain/shared/dates.ts';
import { orderPath } from '#domain/shared/links.ts';
import { describeGap, settlementForm, type Writing } from '#machines/books/money-forms.ts';
import type { Paged } from '#machines/shared/answers.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { Button } from '#ui/kit/button.tsx';
import { ChoiceChip } from '#ui/kit/choice-chip.tsx';
import { FieldGroup } from '#ui/kit/field-group.tsx';
import { Form } from '#ui/kit/form.tsx';
import { OutdatedAlert } from '#ui/kit/outdated-alert.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { AmountField } from './amount-field.tsx';
import { EntryDialog } from './entry-dialog.tsx';

const text = moneyMessages.flags;

function SettlementForm({ flag, writing }: { flag: MoneyFlag; writing: Writing }): ReactElement {
  const { formProps, field, values, failure, errors, changes } = useForm(
    settlementForm(flag, writing),
  );
  const { gap, kind, resolutions } = values.saved;
  const choice = field('resolution');
  const labels: Partial<Record<Resolution, string>> = {
    ...(gap > 0 ? text.whenMissing : text.whenInExcess),
    tied: text.tied,
  };
  return (
    <Form
      {...formProps}
      error={(errors.amount ?? errors.orderNumber) ? undefined : failure?.message}
    >
      <OutdatedAlert title={text.outdated} changes={changes} />
      {kind === 'not_collected' && <p>{text.followsRefusal}</p>}
      <FieldGroup label={text.resolution}>
        <Flex direction="column" gap="2">
          {resolutions.map((resolution) => (
            <ChoiceChip
              key={resolution}
              name={choice.name}
              checked={choice.value === resolution}
              onChange={() => {
                choice.onChange(resolution);
              }}
            >
              {labels[resolution]}
            </ChoiceChip>
          ))}
        </Flex>
      </FieldGroup>
      {choice.value === 'tied' && (
        <TextField
          {...field('orderNumber')}
          label={text.orderNumber}
          hint={text.orderHint}
          inputMode="numeric"
          autoComplete="off"
          maxLength={12}
        />
      )}
      {choice.value !== 'tied' && gap !== 0 && (
        <AmountField {...field('amount')} label={text.amount} hint={text.amountHint} />
      )}
      <TextField {...field('reason')} label={text.reason} optional maxLength={500} />
      <Button type="submit" loading={formProps.busy}>
        {moneyMessages.write}
      </Button>
    </Form>
  );
}

function FlagRow({ flag, onChange }: { flag: MoneyFlag; onChange: () => void }): ReactElement {
  const { kind, gap, order, reference, payment } = flag;
  const size = describeGap(flag);
  return (
    <Flex as="li" align="center" gap="3" paddingBlock="3" borderBlockStartWidth="1px">
      <chakra.div flex="1" minInlineSize={0} overflowWrap="anywhere">
        <chakra.p textStyle="label">{moneyMessages.verdicts[kind]}</chakra.p>
        <chakra.p fontWeight="semibold" color={gap > 0 ? 'danger.fg' : 'warning.fg'}>
          {size}
        </chakra.p>
        <Flex wrap="wrap" align="center" columnGap="3" textStyle="small" color="fg.muted">
          <bdi>{flag.courier}</bdi>
          <span>{formatDay(flag.at)}</span>
          {!order && reference !== '' && <bdi>{text.reference(reference)}</bdi>}
        </Flex>
        <Flex wrap="wrap" columnGap="3" textStyle="small">
          <TextLink standalone href={journalPath({ payment })}>
            {moneyMessages.paymentNumber(payment)}
          </TextLink>
          {order && (
            <TextLink standalone href={orderPath(order._id)}>
              {moneyMessages.order(order.number)}
            </TextLink>
          )}
        </Flex>
      </chakra.div>
      <EntryDialog
        action={text.settle}
        title={text.settleOne(moneyMessages.verdicts[kind], size)}
        variant="outline"
        reload={onChange}
      >
        {(writing) => <SettlementForm flag={flag} writing={writing} />}
      </EntryDialog>
    </Flex>
  );
}

interface FlagsPanelProps {
  flags: Paged<MoneyFlag>;
  onChange: () => void;
}

export function FlagsPanel({ flags: { rows, total }, onChange }: FlagsPanelProps): ReactElement {
  return (
    <Panel title={text.title(total)} borderColor="warning.solid">
      <ul>
        {rows.map((flag) => (
          <FlagRow key={flag.number} flag={flag} onChange={onChange} />
        ))}
      </ul>
      {total > rows.length && (
        <chakra.p color="fg.muted">{text.more(total - rows.length)}</chakra.p>
      )}
    </Panel>
  );
}
