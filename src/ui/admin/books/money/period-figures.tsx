import { chakra, Flex, Grid } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { LedgerTotals, MoneySummary } from '#api/schema.d.ts';
import { dayNumberOf, PERIODS } from '#domain/books/dashboard.ts';
import { journalPath, moneyPath, type MoneyPeriod } from '#domain/books/money-links.ts';
import { moneyMessages as text } from '#domain/messages/admin-money.ts';
import { Panel } from '#ui/kit/panel.tsx';
import { PeriodChoice } from '../dashboard/period-choice.tsx';
import { Row } from '../dashboard/row.tsx';
import { DaysForm } from './days-form.tsx';
import { useDinars } from './use-dinars.ts';

type Kind = keyof LedgerTotals;

interface TotalsProps {
  title: string;
  kinds: Kind[];
  totals: LedgerTotals;
  period: MoneyPeriod;
  /** By default, their sum. */
  result?: { label: string; amount: number };
}

function Totals({ title, kinds, totals, period, result }: TotalsProps): ReactElement {
  const dinars = useDinars();
  const deducted = (sum: number): string => `${sum < 0 ? '+' : '−'} ${dinars(Math.abs(sum))}`;
  const { label, amount } = result ?? {
    label: text.period.total,
    amount: kinds.reduce((sum, kind) => sum + totals[kind], 0),
  };
  return (
    <Panel title={title} display="flex" flexDirection="column">
      <chakra.ul flex="1" marginBlockStart="-2">
        {kinds.map((kind) => (
          <Row key={kind} href={journalPath({ kind, ...period })} title={text.kinds[kind]}>
            {result && kind !== 'collected' ? deducted(totals[kind]) : dinars(totals[kind])}
          </Row>
        ))}
      </chakra.ul>
      <Flex
        as="p"
        justify="space-between"
        gap="4"
        paddingBlockStart="4"
        borderBlockStart="1.5px dashed {colors.neutral.muted}"
        fontSize="lg"
        fontWeight="bold"
      >
        <span>{label}</span> <span>{dinars(amount)}</span>
      </Flex>
    </Panel>
  );
}

export function PeriodFigures({ all, startsOn, endsOn, today }: MoneySummary): ReactElement {
  const period = { startsOn, endsOn };
  const length = dayNumberOf(endsOn) - dayNumberOf(startsOn) + 1;
  const days = PERIODS.find((it) => it === length && endsOn === today);
  const shared = { totals: all.period, period };
  return (
    <Flex as="section" direction="column" gap="4">
      <chakra.h2 textStyle="subheading">{text.period.title}</chakra.h2>
      <Grid templateColumns={{ lg: '1fr 1fr' }} alignItems="end" gap={{ base: '3', md: '5' }}>
        <PeriodChoice days={days} pathOf={(chosen) => moneyPath({ days: chosen })} />
        <DaysForm key={startsOn + endsOn} {...period} pathOf={moneyPath} />
      </Grid>
      <Grid templateColumns={{ md: '1fr 1fr' }} gap={{ base: '3', md: '5' }}>
        <Totals title={text.period.income} kinds={['received', 'cash']} {...shared} />
        <Totals
          title={text.period.costs}
          kinds={['fee', 'return_fee', 'withheld', 'refund']}
          {...shared}
        />
      </Grid>
    </Flex>
  );
}

/** Collected = received + fees + withheld + still owed, for the owner to see. */
export function Proof({ all }: MoneySummary): ReactElement {
  return (
    <Totals
      title={text.proof.title}
      kinds={['collected', 'received', 'fee', 'return_fee', 'withheld']}
      totals={all.allTime}
      period={{}}
      result={{ label: text.proof.owed, amount: all.owed }}
    />
  );
}
