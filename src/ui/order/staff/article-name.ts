import type { OrderItem } from '#api/schema.d.ts';
import { colorName } from '#domain/color-names.ts';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import { LONE_SIZE, opaqueColor } from '#domain/product.ts';

export function articleName({ qty, name, size, color, hasColorChoice }: OrderItem): string {
  const variant = [size !== LONE_SIZE && size, hasColorChoice && colorName(opaqueColor(color))];
  return orderStaffMessages.article(qty, name, variant.filter(Boolean).join(', '));
}
