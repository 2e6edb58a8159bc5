import type { Order } from '#api/schema.d.ts';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import { isClosed } from '../order-lifecycle.ts';
import { dataOf } from '../shared/answers.ts';
import type { Command } from '../shared/command.ts';

const messages = orderStaffMessages.erasure;

export function hasCustomerToErase({ status, user, shippingAddress }: Order): boolean {
  const { name, lastName, address, phone, email } = shippingAddress;
  const namesSomeone = [name, lastName, address, phone, email].some(Boolean);
  return namesSomeone && user?._id === undefined && isClosed(status);
}

export function eraseCustomer(order: Order, onErased: (order: Order) => void): Command<Order> {
  const params = { path: { id: order._id } };
  return {
    confirmation: {
      title: messages.title(order.number),
      text: messages.text,
      action: messages.action,
    },
    run: ({ api }) => dataOf(api.DELETE('/api/orders/{id}/customer', { params })),
    conclude(erased, { notify }) {
      onErased(erased);
      notify({ tone: 'success', text: messages.done });
    },
  };
}
