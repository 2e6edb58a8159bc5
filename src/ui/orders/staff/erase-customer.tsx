import { UserRoundX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order } from '#api/schema.d.ts';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import { eraseCustomer, hasCustomerToErase } from '#machines/orders/erasure.ts';
import { useUser } from '#ui/actors/app-context.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { DeletionDialog } from '#ui/admin/list/deletion-dialog.tsx';
import { Button } from '#ui/kit/button.tsx';

interface EraseCustomerProps {
  order: Order;
  onChange: (order: Order) => void;
}

export function EraseCustomer({ order, onChange }: EraseCustomerProps): ReactElement | null {
  const command = useCommand();
  if (useUser()?.isAdmin !== true) return null;
  return (
    <>
      {hasCustomerToErase(order) && (
        <Button
          variant="outline"
          tone="danger"
          size="sm"
          alignSelf={{ sm: 'start' }}
          icon={<UserRoundX />}
          loading={command.isBusy}
          onClick={() => {
            command.request(eraseCustomer(order, onChange));
          }}
        >
          {orderStaffMessages.erasure.button}
        </Button>
      )}
      <DeletionDialog command={command} />
    </>
  );
}
