import { chakra, Flex, Grid } from '@chakra-ui/react';
import { TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { changeFrom, keyFiguresOf } from '#domain/books/dashboard.ts';
import { dashboardMessages } from '#domain/messages/admin-dashboard.ts';
import type { Dashboard } from '#machines/books/dashboard.ts';
import { useMoney } from '#ui/actors/app-context.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { Panel } from '#ui/kit/panel.tsx';

const text = dashboardMessages.figures;

interface FigureProps {
  label: string;
  now: number;
  before: number;
  format: (value: number) => string;
  isMain?: boolean;
}

function Change({ percent }: { percent: number }): ReactElement {
  if (percent === 0) return <Badge>{text.change(percent)}</Badge>;
  return (
    <Badge tone={percent > 0 ? 'success' : 'promo'}>
      {percent > 0 ? <TrendingUp /> : <TrendingDown />}
      {text.change(percent)}
    </Badge>
  );
}

function Figure({ label, now, before, format, isMain }: FigureProps): ReactElement {
  const percent = changeFrom(before, now);
  return (
    <Panel
      gridColumn={isMain ? { base: 'span 2', md: 'auto' } : undefined}
      padding={{ base: '4', lg: '6' }}
    >
      <chakra.dt textStyle="label" color="fg.muted">
        {label}
      </chakra.dt>
      <chakra.dd
        textStyle="title"
        fontSize={{ base: isMain ? '3xl' : 'xl', md: '2xl', lg: '4xl' }}
        marginBlock="1.5"
        overflowWrap="anywhere"
      >
        {format(now)}
      </chakra.dd>
      <Flex
        as="dd"
        direction={isMain ? 'row' : { base: 'column', md: 'row' }}
        wrap="wrap"
        align="baseline"
        columnGap="2"
        rowGap="1"
        textStyle="small"
        color="fg.muted"
      >
        {percent !== undefined && <Change percent={percent} />}
        {percent === undefined ? text.nothingBefore : text.before(format(before))}
      </Flex>
    </Panel>
  );
}

export function KeyFigures({
  sales,
  previousSales,
}: Pick<Dashboard, 'sales' | 'previousSales'>): ReactElement {
  const money = useMoney();
  const now = keyFiguresOf(sales);
  const before = keyFiguresOf([previousSales]);
  return (
    <div>
      <chakra.h2 srOnly>{text.title(sales.length)}</chakra.h2>
      <Grid
        as="dl"
        templateColumns={{ base: '1fr 1fr', md: 'repeat(3, 1fr)' }}
        gap={{ base: '3', md: '5' }}
      >
        <Figure label={text.total} now={now.total} before={before.total} format={money} isMain />
        <Figure
          label={text.orders}
          now={now.orders}
          before={before.orders}
          format={dashboardMessages.whole}
        />
        <Figure
          label={text.averageOrder}
          now={now.averageOrder}
          before={before.averageOrder}
          format={money}
        />
      </Grid>
      <chakra.p textStyle="small" color="fg.muted" marginBlockStart="2.5">
        {text.note(sales.length)}
      </chakra.p>
    </div>
  );
}
