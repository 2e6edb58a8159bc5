import type { Order } from '#api/schema.d.ts';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import type { Query } from '#machines/shared/request.ts';

/** The last one used comes first. */
export const couriersQuery: Query<string[]> = {
  key: 'couriers',
  load: async (api, signal) => (await dataOf(api.GET('/api/orders/couriers', { signal }))).couriers,
};

export function parcelForm(
  { _id: id, courier = '', trackingNumber = '' }: Order,
  onCorrected: (order: Order) => void,
): FormDefinition<Record<'courier' | 'trackingNumber', string>, Order> {
  return {
    initialValues: { courier, trackingNumber },
    check: () => ({}),
    submit(typed, { api }) {
      // A field that was not touched must not undo a colleague's correction.
      const body = {
        ...(typed.courier !== courier && { courier: typed.courier }),
        ...(typed.trackingNumber !== trackingNumber && { trackingNumber: typed.trackingNumber }),
      };
      return dataOf(api.PUT('/api/orders/{id}/parcel', { params: { path: { id } }, body }));
    },
    conclude(order, { notify }) {
      notify({ tone: 'success', text: orderStaffMessages.parcel.done });
      onCorrected(order);
    },
  };
}
