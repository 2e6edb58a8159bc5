import type { ReactElement } from 'react';
import { blockedPhoneMessages as messages } from '#domain/messages/blocked-phones.ts';
import { blockQuery } from '#machines/orders/desk/blocked-phones.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Alert } from '#ui/kit/alert.tsx';

/** The site tells a blocked number to call the shop, so the clerk must know whom they hear. */
export function BlockedWarning({ phone }: { phone: string }): ReactElement | null {
  const { data: isBlocked } = useRequest(blockQuery(phone));
  if (!isBlocked) return null;
  return (
    <Alert tone="warning" title={messages.badge} marginBlockStart="3">
      {messages.warning}
    </Alert>
  );
}
