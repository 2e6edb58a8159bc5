import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmDialogProps {
  open: boolean;
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  tone?: 'brand' | 'danger';
  busy?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
  children?: ReactNode;
}

/** Opens with the focus on the harmless answer, so that a stray Enter destroys nothing. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const texts = useTexts();
  const { open, title, confirmLabel, cancelLabel, tone, busy, onConfirm, onCancel } = props;
  return (
    <Dialog
      role="alertdialog"
      open={open}
      title={title}
      onClose={onCancel}
      footer={
        <>
          <Button variant="outline" data-autofocus onClick={onCancel}>
            {cancelLabel ?? texts.kit.cancel}
          </Button>
          <Button tone={tone} loading={busy} onClick={onConfirm}>
            {confirmLabel}
          </Button>
        </>
      }
    >
      {props.children}
    </Dialog>
  );
}
