import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { periodPath, PERIODS } from '#domain/dashboard.ts';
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

export function PeriodChoice({ days }: { days: number }): ReactElement {
  return (
    <Flex as="nav" aria-label={text.period} padding="1" bg="bg.subtle" borderRadius="full">
      {PERIODS.map((period) => (
        <Segment
          key={period}
          href={periodPath(period)}
          replace
          aria-current={period === days || undefined}
        >
          {text.days(period)}
        </Segment>
      ))}
    </Flex>
  );
}
