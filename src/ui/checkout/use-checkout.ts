import { useSelector } from '@xstate/react';
import type { SnapshotFrom } from 'xstate';
import type { CheckoutActor } from '#machines/checkout/checkout.ts';
import { useApp } from '#ui/actors/app-context.ts';

export function useCheckout(): [SnapshotFrom<CheckoutActor>, CheckoutActor['send']] {
  const { checkout } = useApp().actors;
  return [useSelector(checkout, (snapshot) => snapshot), checkout.send];
}
