import { Ban, LockOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BlockedPhone } from '#api/schema.d.ts';
import { blockedPhoneMessages as text } from '#domain/messages/blocked-phones.ts';
import { blockPhone, unblockPhone } from '#machines/orders/desk/blocked-phones.ts';
import { spacedPhone } from '#machines/orders/desk/card-texts.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { ConfirmDialog } from '#ui/kit/confirm-dialog.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';

interface BlockButtonProps {
  phone: string;
  block: BlockedPhone | undefined;
  onChange: () => void;
}

/** Blocks a number, or lets it order again. */
export function BlockButton({ phone, block, onChange }: BlockButtonProps): ReactElement {
  const { request, isBusy, confirmation, confirm, cancel } = useCommand();
  return (
    <>
      <IconButton
        tone="danger"
        label={(block ? text.unblockNamed : text.blockNamed)(spacedPhone(phone))}
        icon={block ? <LockOpen /> : <Ban />}
        loading={isBusy}
        onClick={() => {
          if (block) request(unblockPhone(block, onChange));
          else request(blockPhone(phone, onChange));
        }}
      />
      <ConfirmDialog
        open={confirmation !== undefined}
        tone={block ? 'brand' : 'danger'}
        title={confirmation?.title ?? ''}
        confirmLabel={confirmation?.action ?? ''}
        onConfirm={confirm}
        onCancel={cancel}
      >
        {confirmation?.text}
      </ConfirmDialog>
    </>
  );
}
