import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { availableFor, MAX_LINES } from '#domain/cart/cart.ts';
import { CART_PATH } from '#domain/shared/links.ts';
import type { Texts } from '#domain/texts/texts.ts';
import type { CartContext } from '#machines/cart/setup.ts';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';

const REASONS = ['duplicate', 'stock', 'unavailable', 'full'] as const;

function explain(
  reason: (typeof REASONS)[number],
  { candidate, lines }: CartContext,
  texts: Texts,
): string {
  const { refusals } = texts.cart;
  if (reason === 'stock') return refusals.stock(candidate ? availableFor(candidate, lines) : 0);
  return reason === 'full' ? refusals.full(MAX_LINES) : refusals[reason];
}

export function CartRefusalDialog(): ReactElement | null {
  const texts = useTexts();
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
      title={texts.layout.cartRefusal[reason]}
      onClose={dismiss}
      footer={
        <>
          <Button variant={offersCart ? 'outline' : 'solid'} data-autofocus onClick={dismiss}>
            {texts.layout.cartRefusal.acknowledge}
          </Button>
          {offersCart && (
            <ButtonLink href={CART_PATH} onClick={dismiss}>
              {texts.cart.seeCart}
            </ButtonLink>
          )}
        </>
      }
    >
      {explain(reason, snapshot.context, texts)}
    </Dialog>
  );
}
