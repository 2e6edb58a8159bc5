import type { ReactElement } from 'react';
import { infoMessages } from '#domain/messages/info.ts';
import { DeliveryFees } from './delivery-fees.tsx';
import { TextPage } from './text-page.tsx';

const { title, intro } = infoMessages.delivery;

export default function DeliveryPage(): ReactElement {
  return <TextPage title={title} intro={intro} setting="deliveryText" feature={<DeliveryFees />} />;
}
