import type { ReactElement } from 'react';
import { Dialog, type DialogProps } from './dialog.tsx';

/** A dialog that rises from the bottom of a phone, and stands at the side of a wider screen. */
export function Sheet(props: Omit<DialogProps, 'shape' | 'role'>): ReactElement {
  return <Dialog shape="sheet" {...props} />;
}
