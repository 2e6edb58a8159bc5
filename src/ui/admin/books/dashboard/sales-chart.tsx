import { chakra, Flex } from '@chakra-ui/react';
import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DaySales } from '#domain/books/dashboard.ts';
import { dashboardMessages } from '#domain/messages/admin-dashboard.ts';
import { toMillimes } from '#domain/shared/money.ts';
import { useMoney } from '#ui/actors/app-context.ts';
import { useChartCursor } from '#ui/effects/use-chart-cursor.ts';
import { Panel } from '#ui/kit/panel.tsx';
import { Bars } from './bars.tsx';
import { EmptyNote } from './empty-note.tsx';

const text = dashboardMessages.chart;

const Frame = chakra('div', {
  base: {
    position: 'relative',
    display: 'flex',
    flexDirection: 'column',
    gap: '6',
    borderRadius: 'sm',
    '& input': {
      position: 'absolute',
      inset: 0,
      boxSize: '100%',
      opacity: 0,
      pointerEvents: 'none',
    },
    '&:has(:focus-visible)': { outline: '2px solid {colors.brand.solid}', outlineOffset: '6px' },
  },
});

/** A native slider lies unseen over the bars: keys and screen readers go from day to day with it. */
function Chart({ sales }: { sales: readonly DaySales[] }): ReactElement | undefined {
  const money = useMoney();
  const [index, select] = useChartCursor(sales.length);
  const sale = sales[index];
  if (sale === undefined) return undefined;
  const day = index === sales.length - 1 ? text.today : text.longDay(sale.day);
  const total = money(toMillimes(sale.total));
  const orders = text.orders(sale.orders);
  return (
    <Frame>
      <div aria-hidden>
        <chakra.p textStyle="small" color="fg.muted" _firstLetter={{ textTransform: 'uppercase' }}>
          {day}
        </chakra.p>
        <Flex align="baseline" columnGap="2" wrap="wrap">
          <chakra.span textStyle="subheading">{total}</chakra.span>
          <chakra.span textStyle="small" color="fg.muted">
            {orders}
          </chakra.span>
        </Flex>
      </div>
      <Bars sales={sales} selected={index} onSelect={select} />
      <input
        type="range"
        max={sales.length - 1}
        value={index}
        aria-label={text.cursor}
        aria-valuetext={[day, total, orders].join(', ')}
        onChange={({ target }) => {
          select(target.valueAsNumber);
        }}
      />
    </Frame>
  );
}

export function SalesChart({ sales }: { sales: readonly DaySales[] }): ReactElement {
  return (
    <Panel title={text.title} gridColumn="1 / -1">
      {sales.some(({ orders }) => orders > 0) ? (
        <Chart key={sales.length} sales={sales} />
      ) : (
        <EmptyNote icon={ChartColumn}>{text.empty}</EmptyNote>
      )}
    </Panel>
  );
}
