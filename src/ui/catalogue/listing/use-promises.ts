import { Banknote, Gift, Truck, type LucideIcon } from 'lucide-react';
import { commonMessages } from '#domain/messages/common.ts';
import { shopMessages } from '#domain/messages/shop.ts';
import { toMillimes } from '#domain/shared/money.ts';
import { useMoney, useSettings } from '#ui/actors/app-context.ts';

const text = shopMessages.promises;

interface ShopPromise {
  Icon: LucideIcon;
  title: string;
  detail: string;
}

/** What the shop commits to, with the figures of its settings. */
export function usePromises(): ShopPromise[] {
  const { shippingFee, governorateFees, freeShippingAbove } = useSettings();
  const money = useMoney();
  const hasFee = [shippingFee, ...Object.values(governorateFees)].some((fee) => fee > 0);
  const threshold = hasFee ? toMillimes(freeShippingAbove) : 0;
  return [
    { Icon: Banknote, title: commonMessages.cashOnDelivery, detail: text.payment },
    { Icon: Truck, title: text.delay, detail: text.delayText },
    {
      Icon: Gift,
      title: text.freeShipping,
      detail: threshold > 0 ? text.freeAbove(money(threshold)) : text.alwaysFree,
    },
  ];
}
