import { Stack } from '@chakra-ui/react';
import { shallowEqual, useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { countUnits } from '#domain/cart/cart.ts';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import { Columns } from '#ui/kit/columns.tsx';
import { Page } from '#ui/kit/page.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { CartLine } from './cart-line.tsx';
import { CartNews } from './cart-news.tsx';
import { CartSummary } from './cart-summary.tsx';
import { EmptyCart } from './empty-cart.tsx';
import { LinkStatus } from './link-status.tsx';

export default function CartPage(): ReactElement {
  const messages = useTexts().cartPage;
  const { cart } = useApp().actors;
  const isEmpty = useSelector(cart, ({ context }) => context.lines.length === 0);
  const isAdding = useSelector(cart, (snapshot) => snapshot.hasTag('adding'));
  return (
    <Page title={messages.title}>
      {isEmpty ? (
        <Stack gap="5">
          <LinkStatus />
          <CartNews />
          {!isAdding && <EmptyCart />}
        </Stack>
      ) : (
        <Columns aside={<CartSummary />}>
          <LinkStatus />
          <CartNews />
          <CountedPanel>
            <CartLines />
          </CountedPanel>
        </Columns>
      )}
    </Page>
  );
}

function CountedPanel({ children }: { children: ReactNode }): ReactElement {
  const messages = useTexts().cartPage;
  const units = useSelector(useApp().actors.cart, ({ context }) => countUnits(context.lines));
  return <Panel title={messages.count(units)}>{children}</Panel>;
}

function CartLines(): ReactElement {
  const requestIds = useSelector(
    useApp().actors.cart,
    ({ context }) => context.lines.map(({ requestId }) => requestId),
    shallowEqual,
  );
  return (
    <ul>
      {requestIds.map((requestId) => (
        <CartLine key={requestId} requestId={requestId} />
      ))}
    </ul>
  );
}
