import { Grid } from '@chakra-ui/react';
import { Banknote, Check, PackageX, RotateCcw, Truck, Undo2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order, OrderEventType } from '#api/schema.d.ts';
import { orderStaffMessages as messages } from '#domain/messages/order-staff.ts';
import { focusPanelHeading } from '#ui/effects/focus-panel-heading.ts';
import { Button, type ButtonProps } from '#ui/kit/button.tsx';
import type { ActionsProps } from '../actions.ts';
import { CompletionControl } from './completion-control.tsx';

/** « Définir comme terminé » is the button of `deliver`. */
type OwnButton = Exclude<OrderEventType, 'deliver'>;

const LOOKS: Record<OwnButton, Pick<ButtonProps, 'icon' | 'variant' | 'tone'>> = {
  confirm: { icon: <Check /> },
  ship: { icon: <Truck /> },
  pay: { icon: <Banknote />, variant: 'soft' },
  cancel: { icon: <X />, variant: 'outline', tone: 'danger' },
  refuse: { icon: <PackageX />, variant: 'outline', tone: 'danger' },
  return: { icon: <Undo2 />, variant: 'outline' },
  reopen: { icon: <RotateCcw />, variant: 'outline' },
};

const ONWARD: readonly OwnButton[] = ['confirm', 'ship', 'pay'];
const BACKWARD: readonly OwnButton[] = ['cancel', 'refuse', 'return', 'reopen'];

interface EventButtonsProps extends ActionsProps {
  lastCourier: string | undefined;
  onChange: (order: Order) => void;
}

export function EventButtons(props: EventButtonsProps): ReactElement {
  const { snapshot, send, lastCourier, onChange } = props;
  const { order, draft, attempts } = snapshot.context;
  const isOffered = (type: OrderEventType): boolean => order.nextEvents.includes(type);
  const buttonOf = (type: OwnButton): ReactElement => (
    <Button
      key={type}
      {...LOOKS[type]}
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
  return (
    <Grid
      sm={{ gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' }}
      gap="2"
      _empty={{ display: 'none' }}
    >
      {ONWARD.filter(isOffered).map(buttonOf)}
      {(isOffered('pay') || isOffered('deliver') || order.status === 'delivered') && (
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
