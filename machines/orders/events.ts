import type { Order } from '#api/schema.d.ts';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import { fieldByField, savesRecord, type Editing } from '#machines/shared/record-form.ts';
import type { Query } from '#machines/shared/request.ts';
import { readOrder } from './writes.ts';

/** The last one used comes first. */
export const couriersQuery: Query<string[]> = {
  key: 'couriers',
  load: async (api, signal) => (await dataOf(api.GET('/api/orders/couriers', { signal }))).couriers,
};

type Parcel = Record<'courier' | 'trackingNumber', string>;
type ParcelValues = Editing<Parcel, Order>;

const { courier, trackingNumber } = orderStaffMessages.ship;

function parcelOf(typed: Partial<Parcel>): Parcel {
  return {
    courier: typed.courier?.trim() ?? '',
    trackingNumber: typed.trackingNumber?.trim() ?? '',
  };
}

/** `onChange` is given the order whenever it has to be read again. */
export function parcelForm(
  order: Order,
  { onCorrected, onChange }: Record<'onCorrected' | 'onChange', (order: Order) => void>,
): FormDefinition<ParcelValues, Order> {
  const params = { path: { id: order._id } };
  return {
    initialValues: { ...parcelOf(order), saved: order },
    check: () => ({}),
    ...savesRecord<ParcelValues, Order>({
      ...fieldByField<keyof Parcel, Parcel, Order>({ courier, trackingNumber }, parcelOf),
      async read({ api }) {
        const latest = await readOrder(api, order._id);
        onChange(latest);
        return latest;
      },
      write({ saved, ...parcel }, { api }) {
        const body = { ...parcel, version: saved.version };
        return dataOf(api.PUT('/api/orders/{id}/parcel', { params, body }));
      },
    }),
    conclude(corrected, { notify }) {
      notify({ tone: 'success', text: orderStaffMessages.parcel.done });
      onCorrected(corrected);
    },
  };
}
