import { colorName } from '#domain/catalogue/color-names.ts';
import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { colorMessages } from '#domain/messages/colors.ts';
import { mailMessages } from '#domain/messages/mail.ts';
import { formatDay } from '#domain/shared/dates.ts';
import { orderPath } from '#domain/shared/links.ts';
import { formatMoney, type Millimes } from '#domain/shared/money.ts';
import type { StoredOrder } from '#server/orders/queries.ts';
import { rulesOf } from '#server/orders/rows.ts';
import type { OrderLineRow } from '#server/orders/tables.ts';
import type { Letter, Row } from '#server/platform/mail/letter.ts';

const messages = mailMessages.confirmation;

function articleOf({ qty, name, size, color, has_color_choice }: OrderLineRow): string {
  const sizes = size === LONE_SIZE ? [] : [size];
  const colors = has_color_choice === 1 ? [colorName(color, colorMessages)] : [];
  return messages.article(qty, [name, ...sizes, ...colors].join(', '));
}

function addressLines(order: StoredOrder): string[] {
  return [
    `${order.first_name} ${order.last_name}`,
    order.street,
    `${order.postal_code} ${order.city}`.trim(),
    order.governorate,
    order.phone,
  ].filter((line) => line !== '');
}

export function confirmationLetter(order: StoredOrder, shopName: string, origin: string): Letter {
  const { priceDecimals, pricesIncludeTax } = rulesOf(order);
  const money = (amount: Millimes): string => formatMoney(amount, priceDecimals);
  const shipping = order.shipping_price === 0 ? messages.freeShipping : money(order.shipping_price);
  const total: Row = [messages.total, money(order.total_price)];
  const tax = money(order.tax_price);
  const closing: Row[] = pricesIncludeTax
    ? [total, [messages.includedTax, tax]]
    : [[messages.tax, tax], total];
  return {
    subject: messages.subject(order.number, shopName),
    blocks: [
      { lines: [mailMessages.greeting(order.user_name)] },
      { lines: [messages.thanks(order.number, formatDay(order.created_at))] },
      { rows: order.lines.map((line) => [articleOf(line), money(line.unit_price * line.qty)]) },
      {
        rows: [
          [messages.items, money(order.items_price)],
          [messages.shipping, shipping],
          ...closing,
        ],
      },
      { lines: [messages.payment(money(order.total_price))] },
      { label: messages.track, href: origin + orderPath(order.id) },
      { lines: [messages.address, ...addressLines(order)] },
      { lines: [shopName] },
    ],
  };
}
