import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { periodPath, PERIODS } from '#domain/books/dashboard.ts';
import { dashboardMessages as text } from '#domain/messages/admin-dashboard.ts';
import { Anchor } from '#ui/kit/anchor.tsx';

const Segment = chakra(Anchor, {
  base: {
    display: 'grid',
    placeItems: 'center',
    flex: '1',
    minBlockSize: 'target',
    paddingInline: '4',
    borderRadius: 'full',
    textStyle: 'label',
    whiteSpace: 'nowrap',
    color: 'fg.muted',
    '&:not([aria-current])': { _hover: { color: 'fg' } },
    '&[aria-current]': {
      bg: 'brand.solid',
      color: 'brand.contrast',
      _highContrast: { borderWidth: '2px' },
    },
  },
});

interface PeriodChoiceProps {
  days: number | undefined;
  pathOf?: (days: number) => string;
}

export function PeriodChoice({ days, pathOf = periodPath }: PeriodChoiceProps): ReactElement {
  return (
    <Flex as="nav" aria-label={text.period} padding="1" bg="bg.subtle" borderRadius="full">
      {PERIODS.map((period) => (
        <Segment
          key={period}
          href={pathOf(period)}
          replace
          aria-current={period === days || undefined}
        >
          {text.days(period)}
        </Segment>
      ))}
    </Flex>
  );
}
