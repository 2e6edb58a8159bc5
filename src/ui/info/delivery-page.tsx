import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { DeliveryFees } from './delivery-fees.tsx';
import { TextPage } from './text-page.tsx';

export default function DeliveryPage(): ReactElement {
  const { title, intro } = useTexts().info.delivery;
  return <TextPage title={title} intro={intro} setting="deliveryText" feature={<DeliveryFees />} />;
}
