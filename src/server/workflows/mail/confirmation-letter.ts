import { colorName } from '#domain/catalogue/color-names.ts';
import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { orderPath } from '#domain/shared/links.ts';
import type { Millimes } from '#domain/shared/money.ts';
import type { ServerTexts } from '#domain/texts/texts.ts';
import type { StoredOrder } from '#server/orders/queries.ts';
import { rulesOf } from '#server/orders/rows.ts';
import type { OrderLineRow } from '#server/orders/tables.ts';
import type { Letter, Row } from '#server/platform/mail/letter.ts';

function articleOf(
  { qty, name, size, color, has_color_choice }: OrderLineRow,
  texts: ServerTexts,
): string {
  const sizes = size === LONE_SIZE ? [] : [size];
  const colors = has_color_choice === 1 ? [colorName(color, texts.colors)] : [];
  return texts.mail.confirmation.article(qty, [name, ...sizes, ...colors].join(', '));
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

export function confirmationLetter(
  order: StoredOrder,
  shopName: string,
  origin: string,
  texts: ServerTexts,
): Letter {
  const messages = texts.mail.confirmation;
  const { priceDecimals, pricesIncludeTax } = rulesOf(order);
  const money = (amount: Millimes): string => texts.formats.money(amount, priceDecimals);
  const shipping = order.shipping_price === 0 ? messages.freeShipping : money(order.shipping_price);
  const total: Row = [messages.total, money(order.total_price)];
  const tax = money(order.tax_price);
  const closing: Row[] = pricesIncludeTax
    ? [total, [messages.includedTax, tax]]
    : [[messages.tax, tax], total];
  return {
    subject: messages.subject(order.number, shopName),
    blocks: [
      { lines: [texts.mail.greeting(order.user_name)] },
      { lines: [messages.thanks(order.number, texts.formats.day(order.created_at))] },
      {
        rows: order.lines.map((line) => [
          articleOf(line, texts),
          money(line.unit_price * line.qty),
        ]),
      },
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
