import { Box } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import type { MouseEvent, ReactElement } from 'react';
import { countUnits } from '#domain/cart/cart.ts';
import { CART_PATH, RECAP_PATH } from '#domain/shared/links.ts';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import { Panel } from '#ui/kit/panel.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { AddressFields } from './address-fields.tsx';
import { BasketArticles } from './basket-articles.tsx';
import { CheckoutStep } from './checkout-step.tsx';
import { Confirmation } from './confirmation.tsx';
import { PaymentPanel } from './payment-panel.tsx';

export default function ShippingPage(): ReactElement {
  const messages = useTexts().checkout;
  const { checkout } = useApp().actors;
  const units = useSelector(checkout, ({ context }) => countUnits(context.lines));
  const requestRecap = (event: MouseEvent): void => {
    event.preventDefault();
    checkout.send({ type: 'recap.requested' });
  };
  const summary = (
    <Panel variant="sand" title={messages.cart(units)}>
      <Box marginBlockEnd="5" paddingBlockEnd="5" borderBlockEnd="1px solid {colors.neutral.muted}">
        <BasketArticles href={CART_PATH} compact />
      </Box>
      <Confirmation>
        <TextLink href={RECAP_PATH} standalone onClick={requestRecap}>
          {messages.seeRecap}
        </TextLink>
        <TextLink href="/delivery" standalone color="fg.muted" fontWeight="normal">
          {messages.deliveryLink}
        </TextLink>
      </Confirmation>
    </Panel>
  );
  return (
    <CheckoutStep
      title={messages.addressTitle}
      intro={messages.addressIntro}
      back={{ href: CART_PATH, label: messages.backToCart }}
      aside={summary}
    >
      <AddressFields />
      <PaymentPanel />
    </CheckoutStep>
  );
}
