import { Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { Panel } from '#ui/kit/panel.tsx';
import { CashNote } from '#ui/orders/cash-note.tsx';

export function PaymentPanel(): ReactElement {
  const messages = useTexts().checkout;
  return (
    <Panel title={messages.payment}>
      <CashNote />
      <Text color="fg.muted" marginBlockStart="1">
        {messages.paymentHelp}
      </Text>
    </Panel>
  );
}
