import type { ReactElement } from 'react';
import { ShelvesPage } from './shelves-page.tsx';

export default function CountPage(): ReactElement {
  return <ShelvesPage task="count" />;
}
