import type { ReactElement } from 'react';
import { ShelvesPage } from './shelves-page.tsx';

export default function DeliveryPage(): ReactElement {
  return <ShelvesPage task="delivery" />;
}
