import { chakra } from '@chakra-ui/react';
import { ShoppingBasket } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { IconLink } from '#ui/kit/icon-link.tsx';

const LARGEST_SHOWN = 99;

const Count = chakra('span', {
  base: {
    position: 'absolute',
    insetBlockStart: '-0.5',
    insetInlineEnd: '-0.5',
    minInlineSize: '5',
    paddingInline: '1',
    bg: 'promo.solid',
    color: 'promo.contrast',
    borderRadius: 'full',
    boxShadow: '0 0 0 2px {colors.bg}',
    fontSize: '0.75rem',
    fontWeight: 'bold',
    lineHeight: '1.25rem',
    whiteSpace: 'nowrap',
    animation: 'pop {durations.slow} {easings.out}',
  },
});

/**
 * The badge is keyed by its count, so that it pops at each change. At zero it is only hidden, so that
 * the first article has no style to compile and insert.
 */
export function CartLink({ count }: { count: number }): ReactElement {
  const texts = useTexts();
  return (
    <IconLink href="/cart" label={texts.layout.cart(count)} icon={<ShoppingBasket />} fontSize="xl">
      <Count key={count} hidden={count === 0} aria-hidden>
        {count > LARGEST_SHOWN ? `${LARGEST_SHOWN}+` : count || undefined}
      </Count>
    </IconLink>
  );
}
