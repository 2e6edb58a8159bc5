import { chakra, Flex, Grid } from '@chakra-ui/react';
import { ChevronRight, HandCoins, Truck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CourierAccount, MoneySummary, ParcelSum } from '#api/schema.d.ts';
import { dayNumberOf } from '#domain/books/dashboard.ts';
import { journalPath, parcelsPath, paymentPath } from '#domain/books/money-links.ts';
import { moneyMessages as text } from '#domain/messages/admin-money.ts';
import { Anchor } from '#ui/kit/anchor.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { EmptyNote } from '../dashboard/empty-note.tsx';
import { Row } from '../dashboard/row.tsx';
import { useDinars } from './use-dinars.ts';

const STAGES = ['collected', 'road', 'refused'] as const;

const Figure = chakra(Anchor, {
  base: {
    display: 'flex',
    flexDirection: 'column',
    gap: '1.5',
    minInlineSize: 0,
    padding: { base: '4', lg: '6' },
    bg: 'bg.panel',
    borderWidth: '1px',
    borderRadius: 'xl',
    overflowWrap: 'anywhere',
    _hover: { borderColor: 'brand.solid' },
  },
});

/** `today` is the server's, since a phone's clock may be wrong. */
function describe({ count, since }: ParcelSum, today: string): string {
  if (since === undefined) return text.now.none;
  return text.now.oldest(count, dayNumberOf(today) - dayNumberOf(since));
}

export function KeyAmounts({ all, today }: MoneySummary): ReactElement {
  const dinars = useDinars();
  return (
    <Grid templateColumns={{ base: '1fr 1fr', md: 'repeat(3, 1fr)' }} gap={{ base: '3', md: '5' }}>
      {STAGES.map((stage) => {
        const isMain = stage === 'collected';
        return (
          <Figure
            key={stage}
            href={parcelsPath({ stage })}
            gridColumn={isMain ? { base: 'span 2', md: 'auto' } : undefined}
          >
            <chakra.span textStyle="label" color="fg.muted">
              {isMain ? text.now.owed : text.stages[stage]}
            </chakra.span>
            <chakra.span
              textStyle="title"
              fontSize={{ base: isMain ? '3xl' : 'xl', md: '2xl', lg: '4xl' }}
            >
              {dinars(isMain ? all.owed : all[stage].amount)}
            </chakra.span>
            <chakra.span textStyle="small" color="fg.muted">
              {describe(all[stage], today)}
              {isMain && all.flags.amount !== 0 && text.now.withFlags(dinars(all.flags.amount))}
            </chakra.span>
          </Figure>
        );
      })}
    </Grid>
  );
}

function Courier({ account, today }: { account: CourierAccount; today: string }): ReactElement {
  const dinars = useDinars();
  const { name: courier, books } = account;
  const standing = books.owed > 0 ? text.couriers.owes : text.couriers.isOwed;
  return (
    <Panel display="flex" flexDirection="column" gap="3">
      <chakra.h3 textStyle="subheading" overflowWrap="anywhere">
        <bdi>{courier}</bdi>{' '}
        {books.owed === 0 ? text.couriers.even : standing(dinars(Math.abs(books.owed)))}
      </chakra.h3>
      <chakra.ul flex="1">
        {STAGES.filter((stage) => books[stage].count > 0).map((stage) => (
          <Row
            key={stage}
            href={parcelsPath({ stage, courier })}
            title={text.stages[stage]}
            detail={describe(books[stage], today)}
          >
            {dinars(books[stage].amount)}
          </Row>
        ))}
        <Row
          href={journalPath({ courier })}
          title={
            books.flags.count > 0 ? text.flags.title(books.flags.count) : text.couriers.journal
          }
        >
          {books.flags.count > 0 ? dinars(books.flags.amount) : <ChevronRight size={18} />}
        </Row>
      </chakra.ul>
      <ButtonLink href={paymentPath({ courier })} icon={<HandCoins />}>
        {text.couriers.record}
      </ButtonLink>
    </Panel>
  );
}

export function Couriers({ couriers, today }: MoneySummary): ReactElement {
  return (
    <Flex as="section" direction="column" gap="4">
      <chakra.h2 textStyle="subheading">{text.couriers.title}</chakra.h2>
      {couriers.length === 0 && (
        <Panel>
          <EmptyNote icon={Truck}>{text.couriers.empty}</EmptyNote>
        </Panel>
      )}
      <Grid
        templateColumns={{ md: '1fr 1fr' }}
        gap={{ base: '3', md: '5' }}
        _empty={{ display: 'none' }}
      >
        {couriers.map((account) => (
          <Courier key={account.name} account={account} today={today} />
        ))}
      </Grid>
    </Flex>
  );
}
