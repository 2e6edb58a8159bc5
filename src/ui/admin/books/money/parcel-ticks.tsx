import { chakra, Flex } from '@chakra-ui/react';
import { memo, type ReactElement } from 'react';
import type { MoneyParcel } from '#api/schema.d.ts';
import { matchesSearch, ownFeeField } from '#domain/books/payment-draft.ts';
import { isRefused, type ParcelStage } from '#domain/books/payment-lines.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { formatDay } from '#domain/shared/dates.ts';
import type { PaymentContext, PaymentEvent } from '#machines/books/courier-payment-setup.ts';
import { CheckboxField } from '#ui/kit/checkbox-field.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { AmountField } from './amount-field.tsx';
import { useDinars } from './use-dinars.ts';

const text = moneyMessages.payment;

type Send = (event: PaymentEvent) => void;

interface TickProps {
  parcel: MoneyParcel;
  /** The fee that its blank field stands for. Absent until it is ticked. */
  commonFee: string | undefined;
  ownFee: string;
  error: string | undefined;
  send: Send;
}

/** Memoised: a list may hold hundreds, and each key press draws the page. */
const Tick = memo(function Tick({ parcel, commonFee, ownFee, error, send }: TickProps) {
  const dinars = useDinars();
  const { number } = parcel.order;
  const isTicked = commonFee !== undefined;
  const amount = isRefused(parcel.stage) ? '' : dinars(parcel.amount);
  return (
    <Flex as="li" align="center" gap="2" paddingBlock="2" borderBlockStartWidth="1px">
      <chakra.div
        flex="1"
        minInlineSize={0}
        overflowWrap="anywhere"
        css={{ '& label': { inlineSize: '100%' } }}
      >
        <CheckboxField
          name={`parcel-${number}`}
          value={isTicked}
          label={
            <>
              <bdi>{moneyMessages.parcel(number, parcel.recipient)}</bdi>{' '}
              <chakra.span display="block" textStyle="small" color="fg.muted">
                {moneyMessages.details(amount, parcel.trackingNumber)}{' '}
                <chakra.span whiteSpace="nowrap">
                  {moneyMessages.sinceDay(formatDay(parcel.since))}
                </chakra.span>
              </chakra.span>
            </>
          }
          onChange={(value) => {
            send({ type: 'parcels.ticked', numbers: [number], isTicked: value });
          }}
        />
      </chakra.div>
      {isTicked && (
        <chakra.div inlineSize="28" flexShrink={0}>
          <chakra.p aria-hidden textStyle="small" color="fg.muted">
            {text.feeCaption}
          </chakra.p>
          <AmountField
            name={ownFeeField(number)}
            label={text.ownFee(number)}
            hideLabel
            placeholder={commonFee}
            value={ownFee}
            error={error}
            onChange={(value) => {
              send({ type: 'fee.changed', number, value });
            }}
          />
        </chakra.div>
      )}
    </Flex>
  );
});

interface ParcelTicksProps {
  stage: ParcelStage;
  context: PaymentContext;
  send: Send;
}

export function ParcelTicks({ stage, context, send }: ParcelTicksProps): ReactElement | null {
  const { draft, errors } = context;
  const parcels = context.parcels.filter(
    (it) => it.stage === stage && matchesSearch(it, draft.search),
  );
  if (parcels.length === 0) return null;
  const ticked = new Set(draft.ticked);
  const numbers = parcels.map(({ order }) => order.number);
  const commonFee = isRefused(stage) ? draft.returnFee : draft.fee;
  return (
    <Panel title={moneyMessages.stages[stage]}>
      <chakra.p textStyle="small" color="fg.muted" marginBlockStart="-3">
        {text.hints[stage]}
      </chakra.p>
      <CheckboxField
        name={`all-${stage}`}
        label={text.tickAll(parcels.length)}
        value={numbers.every((number) => ticked.has(number))}
        onChange={(isTicked) => {
          send({ type: 'parcels.ticked', numbers, isTicked });
        }}
      />
      <ul>
        {parcels.map((parcel) => {
          const { number } = parcel.order;
          return (
            <Tick
              key={number}
              parcel={parcel}
              commonFee={ticked.has(number) ? commonFee : undefined}
              ownFee={draft.ownFees[number] ?? ''}
              error={errors[ownFeeField(number)]}
              send={send}
            />
          );
        })}
      </ul>
    </Panel>
  );
}
