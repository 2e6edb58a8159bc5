import { Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { checkoutMessages as messages } from '#domain/messages/checkout.ts';
import { Panel } from '#ui/kit/panel.tsx';
import { CashNote } from '#ui/orders/cash-note.tsx';

export function PaymentPanel(): ReactElement {
  return (
    <Panel title={messages.payment}>
      <CashNote />
      <Text color="fg.muted" marginBlockStart="1">
        {messages.paymentHelp}
      </Text>
    </Panel>
  );
}
