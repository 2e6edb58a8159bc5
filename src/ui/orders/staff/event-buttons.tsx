import { Grid } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Order, OrderEventType } from '#api/schema.d.ts';
import { orderStaffMessages as messages } from '#domain/messages/order-staff.ts';
import { hasTag } from '#machines/orders/statuses.ts';
import { focusPanelHeading } from '#ui/effects/focus-panel-heading.ts';
import { Button } from '#ui/kit/button.tsx';
import type { ActionsProps } from '../actions.ts';
import { BUTTON_LOOKS, type OwnButton } from '../looks.ts';
import { CompletionControl } from './completion-control.tsx';

const BUTTONS = Object.keys(BUTTON_LOOKS) as OwnButton[];
const BACKWARD = BUTTONS.filter((type) => BUTTON_LOOKS[type].variant === 'outline');
const ONWARD = BUTTONS.filter((type) => !BACKWARD.includes(type));

interface EventButtonsProps extends ActionsProps {
  lastCourier: string | undefined;
  onChange: (order: Order) => void;
}

export function EventButtons(props: EventButtonsProps): ReactElement {
  const { snapshot, send, lastCourier, onChange } = props;
  const { order, draft, attempts } = snapshot.context;
  const isOffered = (type: OrderEventType): boolean => order.nextEvents.includes(type);
  const buttonOf = (type: OwnButton): ReactElement => {
    const { Icon, ...look } = BUTTON_LOOKS[type];
    return (
      <Button
        key={type}
        {...look}
        icon={<Icon />}
        loading={snapshot.hasTag('busy') && draft.type === type}
        onClick={({ currentTarget }) => {
          focusPanelHeading(currentTarget);
          const courier = type === 'ship' ? lastCourier : undefined;
          send({ type: 'event.chosen', draft: { type, courier } });
        }}
      >
        {messages.buttons[type]}
      </Button>
    );
  };
  return (
    <Grid
      sm={{ gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' }}
      gap="2"
      _empty={{ display: 'none' }}
    >
      {ONWARD.filter(isOffered).map(buttonOf)}
      {(isOffered('pay') || hasTag(order.status, 'collected')) && (
        // It reads the order once, so it starts afresh after each event that is not its own.
        <CompletionControl
          key={snapshot.hasTag('busy') ? 'waiting' : attempts}
          order={order}
          onChange={onChange}
          onRefusal={(error) => {
            send({ type: 'completion.refused', error });
          }}
        />
      )}
      {BACKWARD.filter(isOffered).map(buttonOf)}
    </Grid>
  );
}
