import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#ui/kit/icon-button.tsx';

interface MoveButtonsProps {
  /** From 1. */
  row: number;
  rows: number;
  labels: Record<'moveUp' | 'moveDown', (row: number) => string>;
  onMove: (by: -1 | 1) => void;
}

/** At either end an arrow is `aria-disabled`, not `disabled`, so that it keeps the focus. */
export function MoveButtons({ row, rows, labels, onMove }: MoveButtonsProps): ReactElement {
  return (
    <>
      <IconButton
        label={labels.moveUp(row)}
        icon={<ArrowUp />}
        aria-disabled={row === 1}
        onClick={() => {
          onMove(-1);
        }}
      />
      <IconButton
        label={labels.moveDown(row)}
        icon={<ArrowDown />}
        aria-disabled={row === rows}
        onClick={() => {
          onMove(1);
        }}
      />
    </>
  );
}
