import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';

const FONT_SIZES = { sm: 'md', md: { base: 'lg', md: 'xl' }, lg: { base: '3xl', md: '4xl' } };

interface PriceProps {
  amount: string;
  /** The price before promotion, struck out when it differs. */
  listAmount?: string | null;
  size?: keyof typeof FONT_SIZES;
}

export function Price({ amount, listAmount, size = 'md' }: PriceProps): ReactElement {
  const texts = useTexts();
  const reduced = Boolean(listAmount) && listAmount !== amount;
  return (
    <chakra.span
      position="relative"
      display="inline-flex"
      flexWrap="wrap"
      alignItems="baseline"
      columnGap="0.4em"
      fontSize={FONT_SIZES[size]}
      lineHeight="1.25"
      whiteSpace="nowrap"
    >
      <chakra.span fontWeight="bold" color={reduced ? 'promo.fg' : undefined}>
        {amount}
      </chakra.span>
      {reduced && (
        <>
          <chakra.span srOnly>{` ${texts.kit.listPrice} `}</chakra.span>
          <chakra.s color="fg.muted" fontWeight="normal" fontSize={size === 'lg' ? 'lg' : 'sm'}>
            {listAmount}
          </chakra.s>
        </>
      )}
    </chakra.span>
  );
}
