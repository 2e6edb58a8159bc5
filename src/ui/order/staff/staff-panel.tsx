import { Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Order } from '#api/schema.d.ts';
import { orderStaffMessages as messages } from '#domain/messages/order-staff.ts';
import { couriersQuery } from '#machines/admin/order-events.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { CallPanel } from '#ui/admin/desk/call-panel.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import type { ActionsProps } from '../actions.ts';
import { EventFailure } from '../event-failure.tsx';
import { EditLink } from './edit-link.tsx';
import { EraseCustomer } from './erase-customer.tsx';
import { EventButtons } from './event-buttons.tsx';
import { StaffDialog } from './staff-dialog.tsx';

export default function StaffPanel({ snapshot, send }: ActionsProps): ReactElement {
  const { order } = snapshot.context;
  const { data: couriers = [] } = useRequest(couriersQuery);
  const onChange = (changed: Order): void => {
    send({ type: 'order.changed', order: changed });
  };
  return (
    <>
      <Panel title={messages.title}>
        <Stack gap="4">
          <Text color="fg.muted">{messages.situation[order.status]}</Text>
          <EventFailure snapshot={snapshot} />
          <EventButtons {...{ snapshot, send, onChange }} lastCourier={couriers[0]} />
          <EditLink order={order} />
          <EraseCustomer order={order} onChange={onChange} />
        </Stack>
      </Panel>
      {order.shippingAddress.phone && <CallPanel order={order} onChange={onChange} />}
      <StaffDialog {...{ snapshot, send, couriers }} />
    </>
  );
}
