import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order } from '#api/schema.d.ts';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import { parcelForm } from '#machines/orders/events.ts';
import { hasTag } from '#machines/orders/statuses.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';
import { Form } from '#ui/kit/form.tsx';
import { OutdatedAlert } from '#ui/kit/outdated-alert.tsx';
import { CourierField } from './courier-field.tsx';
import { TrackingField } from './tracking-field.tsx';

const messages = orderStaffMessages.parcel;

interface ParcelProps {
  order: Order;
  couriers: readonly string[];
  onChange: (order: Order) => void;
}

function ParcelForm(props: ParcelProps & { onCorrected: (order: Order) => void }): ReactElement {
  const { order, couriers } = props;
  const { formProps, field, failure, changes } = useForm(parcelForm(order, props));
  return (
    <Form
      {...formProps}
      gap="4"
      error={failure?.code === 'tracking_number_taken' ? undefined : failure?.message}
    >
      <OutdatedAlert title={messages.outdated} changes={changes} />
      <CourierField {...field('courier')} known={couriers} />
      <TrackingField {...field('trackingNumber')} />
      <Button type="submit" loading={formProps.busy}>
        {messages.action}
      </Button>
    </Form>
  );
}

/** A button, and the dialog in which it corrects the courier and the tracking number. */
export function ParcelDialog({ order, couriers, onChange }: ParcelProps): ReactElement | null {
  const { isOpen, toggle, dismiss } = useDisclosure();
  if (!hasTag(order.status, 'parcelAway') && !isOpen) return null;
  return (
    <>
      <Button variant="outline" icon={<Pencil />} onClick={toggle}>
        {messages.button}
      </Button>
      <Dialog open={isOpen} title={messages.title(order.number)} onClose={dismiss}>
        <ParcelForm
          order={order}
          couriers={couriers}
          onChange={onChange}
          onCorrected={(corrected) => {
            dismiss();
            onChange(corrected);
          }}
        />
      </Dialog>
    </>
  );
}
