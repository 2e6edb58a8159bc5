import { chakra, Flex, Grid } from '@chakra-ui/react';
import type { PointerEvent, ReactElement } from 'react';
import { barAt, graduationsFor } from '#domain/books/chart.ts';
import type { DaySales } from '#domain/books/dashboard.ts';
import { dashboardMessages } from '#domain/messages/admin-dashboard.ts';

const text = dashboardMessages.chart;

const Column = chakra('div', {
  base: {
    position: 'relative',
    display: 'flex',
    alignItems: 'end',
    justifyContent: 'center',
    flex: '1',
    '& > div': {
      inlineSize: 'max(1px, 72%)',
      maxInlineSize: '14',
      minBlockSize: '2px',
      bg: 'brand.solid',
      opacity: 0.7,
      // Round-headed, like the shop's doorways.
      borderTopRadius: 'full',
      forcedColorAdjust: 'none',
    },
    '&[data-selected]': { bg: 'promo.subtle', '& > div': { bg: 'promo.solid', opacity: 1 } },
  },
});

interface BarsProps {
  sales: readonly DaySales[];
  selected: number;
  onSelect: (index: number) => void;
}

/** The drawing alone. Assistive technology reads the chart through its slider. */
export function Bars({ sales, selected, onSelect }: BarsProps): ReactElement {
  const graduations = graduationsFor(Math.max(...sales.map(({ total }) => total)));
  const top = Math.max(...graduations);
  const namedDays = [sales[0], sales[Math.floor(sales.length / 2)], sales.at(-1)].filter(
    (sale) => sale !== undefined,
  );
  const point = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onSelect(barAt((clientX - left) / width, sales.length));
  };
  return (
    <Grid
      aria-hidden
      templateColumns="auto 1fr"
      templateRows={{ base: '10rem auto', md: '13rem auto' }}
      gap="2"
      fontSize="xs"
      color="fg.muted"
      userSelect="none"
    >
      <Flex
        direction="column-reverse"
        justify="space-between"
        align="end"
        lineHeight="0"
        whiteSpace="nowrap"
      >
        {graduations.map((value) => (
          <span key={value}>{text.graduation(value)}</span>
        ))}
      </Flex>
      <Flex
        position="relative"
        touchAction="pan-y pinch-zoom"
        onPointerDown={point}
        onPointerMove={point}
      >
        <Flex position="absolute" inset="0" direction="column" justify="space-between">
          {graduations.map((value) => (
            <chakra.div key={value} borderBlockEndWidth="1px" />
          ))}
        </Flex>
        {sales.map(({ day, total }, index) => (
          <Column key={day} data-selected={index === selected || undefined}>
            <div style={{ blockSize: `${(total / top) * 100}%` }} />
          </Column>
        ))}
      </Flex>
      <Flex gridColumn="2" justify="space-between">
        {namedDays.map(({ day }) => (
          <span key={day}>{text.shortDay(day)}</span>
        ))}
      </Flex>
    </Grid>
  );
}
