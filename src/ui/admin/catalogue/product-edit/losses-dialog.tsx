import { Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { adminProductMessages as messages } from '#domain/messages/admin-product.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import { ConfirmDialog } from '#ui/kit/confirm-dialog.tsx';
import type { Editor } from './editor.ts';

export function LossesDialog({ editor }: { editor: Editor }): ReactElement {
  const { snapshot, send, losses, duplicateSizes } = editor;
  const hasDuplicates = duplicateSizes.length > 0;
  return (
    <ConfirmDialog
      open={snapshot.can({ type: 'losses.confirmed' })}
      title={hasDuplicates ? messages.sizes.duplicateTitle : messages.losses.title}
      confirmLabel={messages.losses.confirm}
      tone={losses.length > 0 ? 'danger' : undefined}
      onConfirm={() => {
        send({ type: 'losses.confirmed' });
      }}
      onCancel={() => {
        send({ type: 'losses.declined' });
      }}
    >
      <Stack gap="2" overflowWrap="anywhere">
        {losses.map((loss) => (
          <p key={loss}>{loss}</p>
        ))}
        {hasDuplicates && <p>{catalogueMessages.duplicateSizes(duplicateSizes)}</p>}
      </Stack>
    </ConfirmDialog>
  );
}
