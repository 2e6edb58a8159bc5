import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { availableFor, MAX_LINES } from '#domain/cart/cart.ts';
import { cartMessages } from '#domain/messages/cart.ts';
import { layoutMessages } from '#domain/messages/layout.ts';
import { CART_PATH } from '#domain/shared/links.ts';
import type { CartContext } from '#machines/cart/setup.ts';
import { useApp } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';

const REASONS = ['duplicate', 'stock', 'unavailable', 'full'] as const;

function explain(reason: (typeof REASONS)[number], { candidate, lines }: CartContext): string {
  const { refusals } = cartMessages;
  if (reason === 'stock') return refusals.stock(candidate ? availableFor(candidate, lines) : 0);
  return reason === 'full' ? refusals.full(MAX_LINES) : refusals[reason];
}

export function CartRefusalDialog(): ReactElement | null {
  const { cart } = useApp().actors;
  const snapshot = useSelector(cart, (whole) => whole);
  const [path] = useLocation();
  const reason = REASONS.find((refused) => snapshot.matches({ lines: { refused } }));
  if (reason === undefined) return null;

  const dismiss = (): void => {
    cart.send({ type: 'refusal.dismissed' });
  };
  const offersCart = reason === 'duplicate' && !path.startsWith(CART_PATH);
  return (
    <Dialog
      open
      role="alertdialog"
      title={layoutMessages.cartRefusal[reason]}
      onClose={dismiss}
      footer={
        <>
          <Button variant={offersCart ? 'outline' : 'solid'} data-autofocus onClick={dismiss}>
            {layoutMessages.cartRefusal.acknowledge}
          </Button>
          {offersCart && (
            <ButtonLink href={CART_PATH} onClick={dismiss}>
              {cartMessages.seeCart}
            </ButtonLink>
          )}
        </>
      }
    >
      {explain(reason, snapshot.context)}
    </Dialog>
  );
}
