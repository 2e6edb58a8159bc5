import type { Order } from '#api/schema.d.ts';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
import { hasTag } from './statuses.ts';
import { orderAfter } from './writes.ts';

const messages = orderStaffMessages.erasure;

export function hasCustomerToErase({ status, user, shippingAddress }: Order): boolean {
  const { name, lastName, address, phone, email } = shippingAddress;
  const namesSomeone = [name, lastName, address, phone, email].some(Boolean);
  return namesSomeone && user?._id === undefined && hasTag(status, 'closed');
}

export function eraseCustomer(order: Order, onErased: (order: Order) => void): Command<Order> {
  const id = order._id;
  const isDone = (now: Order): boolean => !hasCustomerToErase(now);
  return {
    confirmation: {
      title: messages.title(order.number),
      text: messages.text,
      action: messages.action,
    },
    run: ({ api }) => {
      const erasing = api.DELETE('/api/orders/{id}/customer', { params: { path: { id } } });
      return orderAfter(dataOf(erasing), { api, id, isDone });
    },
    conclude(erased, { notify }) {
      onErased(erased);
      notify({ tone: 'success', text: messages.done });
    },
  };
}
