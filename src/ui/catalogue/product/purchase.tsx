import { chakra } from '@chakra-ui/react';
import { ShoppingBasket } from 'lucide-react';
import type { ReactElement } from 'react';
import { stockOf } from '#domain/catalogue/product-selection.ts';
import { useSettings, useTexts } from '#ui/actors/app-context.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { Button } from '#ui/kit/button.tsx';
import { QuantityStepper } from '#ui/kit/quantity-stepper.tsx';
import type { ProductProps } from './product-props.ts';

const BAR_HEIGHT = '4.5rem';
const ROOM_UNDER_PAGE = { 'body:has(&)': { paddingBlockEnd: BAR_HEIGHT } };

/** On a phone it stays under the thumb, and the page grows so that it never hides the footer. */
const Bar = chakra('div', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: { base: '2', md: '3' },
    mdDown: {
      position: 'fixed',
      insetInline: 0,
      insetBlockEnd: 0,
      zIndex: 'sticky',
      blockSize: BAR_HEIGHT,
      paddingInline: 'gutter',
      bg: 'bg.panel',
      borderBlockStartWidth: '1px',
      boxShadow: 'lg',
      ...ROOM_UNDER_PAGE,
    },
  },
});

export function Purchase({ product, snapshot, send }: ProductProps): ReactElement {
  const text = useTexts().product;
  const { size, qty } = snapshot.context.selection;
  const stock = stockOf(product, size, useSettings().priceDecimals);
  const canBuy = snapshot.can({ type: 'purchase.requested' });
  return (
    <Bar>
      {stock === 0 ? (
        <Badge tone="danger" blockSize="12" paddingInline="4" fontSize="sm">
          {text.soldOut}
        </Badge>
      ) : (
        <QuantityStepper
          value={qty}
          max={stock}
          disabled={!canBuy}
          onChange={(wanted) => {
            send({ type: 'selection.changed', change: { qty: wanted } });
          }}
        />
      )}
      <Button
        size={{ base: 'md', lg: 'lg' }}
        flex="1"
        paddingInline="2"
        css={{ '@media (max-width: 22.5rem)': { fontSize: 'sm', '& svg': { display: 'none' } } }}
        icon={<ShoppingBasket />}
        disabled={!canBuy}
        onClick={() => {
          send({ type: 'purchase.requested' });
        }}
      >
        {text.addToCart}
      </Button>
    </Bar>
  );
}
